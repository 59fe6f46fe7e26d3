from django.contrib.auth.models import User
from django.db import models
from django.db.models.signals import post_delete
from django.dispatch import receiver


class Contact(models.Model):
    """What staff have entered or imported about an account, beyond Django's own fields."""

    client = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="contact")
    phone = models.CharField(max_length=20, blank=True, db_index=True)
    vouched_email = models.EmailField(blank=True)  # Staff gave it, so it counts as verified.
    invited_at = models.DateTimeField(null=True)
    # By field, keyed digests of what a client list has said. It never says the same again, so
    # what has since been corrected or forgotten stays so.
    imported = models.JSONField(default=dict)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Contact {self.pk}"

    @classmethod
    def of(cls, client: User) -> "Contact":
        return getattr(client, "contact", None) or cls(client=client)


class Departed(models.Model):
    """The keyed digest of a deleted client's row in a list, which must not bring them back."""

    row = models.CharField(max_length=16, primary_key=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.row


@receiver(post_delete, sender=Contact)
def _note_departure(instance: Contact, **kwargs: object) -> None:
    rows = [Departed(row=each) for each in instance.imported.get("row", [])]
    Departed.objects.bulk_create(rows, ignore_conflicts=True)
