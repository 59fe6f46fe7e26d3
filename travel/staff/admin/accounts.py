"""Accounts, roles and ways of signing in. Nobody reaches what has more permissions than they do."""

from typing import Any

from allauth.account.admin import EmailAddressAdmin
from allauth.account.models import EmailAddress
from allauth.mfa import admin as _registers_its_own  # noqa: F401
from allauth.mfa.models import Authenticator
from django import forms
from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group, Permission, User
from django.contrib.contenttypes.models import ContentType
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from memory.admin import ReadOnlyAdmin
from travel.chat.models import ApiToken
from travel.staff import leaving, roles
from travel.staff.models import SecondFactor

VERBS = {
    "view": _("view"),
    "add": _("add"),
    "change": _("change"),
    "delete": _("delete"),
    "erase": _("erase a memory or an account"),
}

admin.site.unregister([User, Group, EmailAddress, Authenticator])


def _label(group: Group) -> str:
    return str(roles.LABELS[group.role.name]) if hasattr(group, "role") else group.name


class RolesField(forms.ModelMultipleChoiceField[Group]):
    def label_from_instance(self, group: Group) -> str:
        return _label(group)


class PermissionsField(forms.ModelMultipleChoiceField[Permission]):
    def label_from_instance(self, permission: Permission) -> str:
        model, verb = permission.content_type.model_class(), permission.codename.partition("_")[0]
        if model is None or verb not in VERBS:
            return str(permission)
        return f"{capfirst(model._meta.verbose_name_plural)}: {VERBS[verb]}"


class Granting(admin.ModelAdmin[Any]):
    """Its form offers only what the person who fills it in has themselves."""

    def formfield_for_manytomany(self, db_field: Any, request: Any = None, **kwargs: Any) -> Any:
        if db_field.related_model is Group:
            groups = roles.grantable_groups(request.user).select_related("role").order_by("pk")
            widget = forms.CheckboxSelectMultiple
            return RolesField(groups, label=_("Roles"), required=False, widget=widget)
        # Most tables have no staff page, so their permissions allow nothing.
        shown = ContentType.objects.get_for_models(
            *self.admin_site._registry, ApiToken, for_concrete_models=False
        )
        held = roles.held_by(request.user).filter(content_type__in=shown.values())
        held = held.select_related("content_type")
        kwargs |= {"queryset": held, "form_class": PermissionsField}
        return super().formfield_for_manytomany(db_field, request, **kwargs)


class ApiTokenInline(admin.TabularInline[ApiToken, User]):
    """Clients make their own, and so does the `token` command. Here they can be revoked."""

    model = ApiToken
    readonly_fields = ["name", "created_at"]
    exclude = ["digest"]
    max_num = 0


@admin.register(User)
class AccountAdmin(Granting, UserAdmin[User]):
    inlines = [ApiTokenInline]
    list_display = ["username", "first_name", "last_name", "email", "is_staff", "role"]
    ordering = ["-is_staff", "username"]
    fieldsets = [
        (None, {"fields": ["username", "password", "first_name", "last_name", "email"]}),
        (_("Access"), {"fields": ["is_active", "is_staff", "groups"]}),
        (
            _("Beyond the roles"),
            {"fields": ["is_superuser", "user_permissions"], "classes": ["collapse"]},
        ),
    ]
    delete_confirmation_template = delete_selected_confirmation_template = "admin/staff/delete.html"

    @admin.display(description=_("Roles"))
    def role(self, account: User) -> str:
        groups = account.groups.all() if account.is_staff else []
        return ", ".join(_label(group).partition(":")[0] for group in groups)

    def get_readonly_fields(self, request: Any, obj: Any = None) -> list[str]:
        return [] if request.user.is_superuser else ["is_superuser"]

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return super().has_change_permission(request) and roles.reaches(request.user, obj)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        may_erase = request.user.has_perms(["auth.delete_user", "memory.erase_profile"])
        return may_erase and roles.reaches(request.user, obj)

    def save_related(self, request: HttpRequest, form: Any, *args: Any, **kwargs: Any) -> None:
        """A role is no use without the staff pages."""
        super().save_related(request, form, *args, **kwargs)
        account = form.instance
        is_given = "groups" in form.changed_data and "is_staff" not in form.changed_data
        if is_given and account.groups.exclude(role=None).exists():
            User.objects.filter(pk=account.pk).update(is_staff=True)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """A client's memory goes with the account, though nobody may delete its rows one by one."""
        _rows, counts, _lacking, protected = super().get_deleted_objects(objs, request)
        beyond = {str(each) for each in objs if not self.has_delete_permission(request, each)}
        return [leaving.consequences(each) for each in objs], counts, beyond, protected

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        """The log would be the one place where a deleted client's name stayed."""
        return []


@admin.register(Group)
class RoleAdmin(Granting, GroupAdmin):
    list_display = ["name", "about"]
    readonly_fields = ["about"]

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        return ["name", "about" if hasattr(obj, "role") else "permissions"]

    @admin.display(description=_("what it allows"))
    def about(self, group: Group) -> Any:
        return roles.LABELS[group.role.name] if hasattr(group, "role") else ""

    def has_change_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return super().has_change_permission(request) and self._is_theirs(request.user, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return super().has_delete_permission(request) and self._is_theirs(request.user, obj)

    def _is_theirs(self, user: Any, group: Group | None) -> bool:
        """A ready-made role is nobody's to edit, since every release sets it again."""
        return group is None or roles.grantable_groups(user).filter(pk=group.pk, role=None).exists()


class OfAccountsWithinReach(admin.ModelAdmin[Any]):
    def get_queryset(self, request: Any) -> QuerySet[Any]:
        return super().get_queryset(request).filter(user__in=roles.within_reach(request.user))


@admin.register(EmailAddress)
class AddressAdmin(OfAccountsWithinReach, EmailAddressAdmin):
    def formfield_for_foreignkey(self, db_field: Any, request: Any, **kwargs: Any) -> Any:
        reached = roles.within_reach(request.user)
        return super().formfield_for_foreignkey(db_field, request, queryset=reached, **kwargs)

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        """allauth's own action asks for no permission."""
        return super().get_actions(request) if self.has_change_permission(request) else {}


@admin.register(SecondFactor)
class SecondFactorAdmin(OfAccountsWithinReach, ReadOnlyAdmin):
    """To remove the second factor of someone who has lost their phone. It shows no secret."""

    list_display = fields = ("user", "type")

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("staff.delete_secondfactor")
