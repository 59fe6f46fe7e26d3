from django.apps import AppConfig
from django.contrib.admin.apps import AdminConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class SiteConfig(AdminConfig):
    default_site = "travel.staff.site.StaffSite"


class StaffConfig(AppConfig):
    name = "travel.staff"
    verbose_name = _("Staff")

    def ready(self) -> None:
        from travel.staff import roles

        post_migrate.connect(roles.refresh, sender=self)
