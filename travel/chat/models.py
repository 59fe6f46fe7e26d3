import hashlib
import secrets

from django.contrib.auth.models import User
from django.db import models


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class ApiTokenManager(models.Manager["ApiToken"]):
    def issue(self, client: User) -> str:
        token = f"wm_{secrets.token_urlsafe(32)}"
        self.create(client=client, digest=_digest(token))
        return token

    def owner_of(self, token: str) -> User | None:
        return User.objects.filter(api_tokens__digest=_digest(token), is_active=True).first()


class ApiToken(models.Model):
    """Only a digest is kept, so a leaked database opens nobody's account."""

    client = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = ApiTokenManager()

    class Meta:
        verbose_name = "API token"

    def __str__(self) -> str:
        return f"API token {self.pk}"
