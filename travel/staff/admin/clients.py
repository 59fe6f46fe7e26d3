"""`memory`'s page of a client, with what a travel agency adds: contacts, invitations and trips."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from memory import directory, vocabulary
from memory.admin import ClientAdmin, Event, spreadsheet
from memory.models import Profile, name_of
from travel.accounts import contacts, invitations, phones
from travel.accounts.models import Contact
from travel.bookings import wording
from travel.bookings.models import Booking
from travel.chat import accounts
from travel.reference import countries, places
from travel.staff import roles

admin.site.unregister(Profile)


class ContactForm(forms.Form):
    first_name = forms.CharField(label=_("First name"), max_length=100, required=False)
    last_name = forms.CharField(label=_("Surname"), max_length=100, required=False)
    email = forms.EmailField(label=_("Email"), max_length=254, required=False)
    phone = forms.CharField(label=_("Phone"), max_length=40, required=False)

    def __init__(self, data: Any, client: User | None, *, by: User) -> None:
        super().__init__(data, initial=contacts.details(client) if client else None)
        self.client = client
        # Whoever sets the address of an account that is in use can reset its password.
        if client and not invitations.can_be_invited(client):
            may_set = by.has_perm("auth.change_user") and roles.reaches(by, client)
            self.fields["email"].disabled = not may_set

    def clean_email(self) -> str:
        if "email" not in self.changed_data:
            return self.initial.get("email", "")
        address = self.cleaned_data["email"].lower()
        holder = contacts.holders([address]).get(address) if address else None
        if holder and holder.user != self.client:
            raise ValidationError(_("%s already has this address.") % name_of(holder.user))
        return address

    def clean_phone(self) -> str:
        typed, name = self.cleaned_data["phone"], self.cleaned_data.get("first_name", "")
        if not (number := phones.read(typed, is_russian=not name.isascii())) and typed:
            raise ValidationError(
                _("Give the number with its country's code, as in +7 916 000-00-00.")
            )
        return number

    def clean(self) -> None:
        if not (
            self.client or self.errors or self.cleaned_data["email"] or self.cleaned_data["phone"]
        ):
            raise ValidationError(_("Give an email or a phone number."))


@admin.register(Profile)
class TravellerAdmin(ClientAdmin):
    list_display = ["name", "email", "phone", "last_active"]
    actions = ["invite_all"]
    change_list_template = "admin/staff/clients.html"
    page_template = "admin/staff/client.html"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perms(["memory.add_profile", "memory.change_profile"])

    def get_queryset(self, request: HttpRequest) -> QuerySet[Profile]:
        return super().get_queryset(request).select_related("client__contact")

    @admin.display(description=_("email"), ordering="client__email")
    def email(self, profile: Profile) -> str:
        return profile.client.email

    @admin.display(description=_("phone"))
    def phone(self, profile: Profile) -> str:
        return Contact.of(profile.client).phone

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Profile], bool]:
        """Staff are listed only once they have chatted as clients."""
        clients = queryset.filter(Q(client__is_staff=False) | Q(last_active__isnull=False))
        return super().get_search_results(request, clients, search_term)

    def terms(self, query: str) -> list[directory.Term]:
        """A place is found under its name in either language, and a phone however it is typed."""
        if re.fullmatch(r"[\d\s()+-]{5,}", query) and len(digits := re.sub(r"\D", "", query)) > 4:
            having = Contact.objects.filter(
                phone__contains=re.sub(r"^8(?=9)", "", digits)[-10:]
            ).values("client")
            return [directory.Term([query], ids=[having])]
        if "@" in query:
            return super().terms(query)
        titled = query[:200].title()
        named = [(m.start, m.end, places.spellings(m.place)) for m in places.mentions(titled)]
        named += [
            (m.start, m.end, [countries.label(m.country, each) for each in ("en", "ru")])
            for m in countries.mentions(titled)
            if not any(start < m.end and m.start < end for start, end, _l in named)
        ]
        terms = []
        for start, end, names in sorted(named, key=lambda each: -each[0]):
            terms.append(directory.Term([titled[start:end], *names]))
            titled = f"{titled[:start]} {titled[end:]}"
        if not terms:
            return super().terms(query)
        return terms + directory.terms_in(titled, or_any_word=False)

    def filtered_keys(self) -> list[vocabulary.Key]:
        return [*map(vocabulary.require, ["home_city", "citizenship"]), *super().filtered_keys()]

    def contact_cells(self, client: Any) -> dict[str, str]:
        return super().contact_cells(client) | {gettext("Phone"): Contact.of(client).phone}

    def stored_about(self, client: Any) -> dict[str, Any]:
        return accounts.export(client)

    def page(self, request: HttpRequest, profile: Profile, rejected: Any = None) -> HttpResponse:
        response: Any = super().page(request, profile, rejected)
        client = profile.client
        accounts_admin = self.admin_site.get_model_admin(User)
        if not self.admin_site.get_model_admin(Booking).has_view_permission(request):
            timeline = response.context_data["timeline"]
            response.context_data["timeline"] = [replace(event, url="") for event in timeline]
        response.context_data |= {
            "contact": Contact.of(client),
            "can_be_invited": invitations.can_be_invited(client),
            "can_delete": accounts_admin.has_delete_permission(request, client),
            "balances": client.ledger.balances(),
        }
        return response

    def events(self, profile: Profile) -> Iterator[Event]:
        yield from super().events(profile)
        for booking in profile.client.bookings.exclude(status__in=["draft", "declined"]):
            yield Event(
                booking.created_at,
                text=f"{wording.headline(booking.offer)}: {booking.get_status_display()}",
                url=reverse("admin:bookings_booking_change", args=[booking.pk]),
            )
        for consent in profile.client.consents.defer("text"):
            yield Event(consent.at, text=gettext("Accepted: %s") % consent)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("<int:client_id>/contact/", view(self.edit_contact), name="staff_contact"),
            path("<int:client_id>/invite/", view(require_POST(self.invite)), name="staff_invite"),
            *super().get_urls(),
        ]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        return self._contact_page(request, None, gettext("New client"))

    def edit_contact(self, request: HttpRequest, client_id: int) -> HttpResponse:
        client = self._editable(request, client_id).client
        return self._contact_page(request, client, name_of(client))

    def _contact_page(self, request: Any, client: User | None, title: str) -> HttpResponse:
        form = ContactForm(request.POST or None, client, by=request.user)
        if not form.is_valid():
            context = {"form": form, "opts": self.opts, "title": title}
            return render(
                request, "admin/staff/contact.html", self.admin_site.each_context(request) | context
            )
        if client:
            contacts.update(client, by=request.user, **form.cleaned_data)
        else:
            client = contacts.create(by=request.user, **form.cleaned_data)
        return redirect("admin:memory_profile_change", client.pk)

    def invite(self, request: Any, client_id: int) -> HttpResponse:
        profile = self._editable(request, client_id)
        try:
            link = invitations.invite(profile.client, by=request.user)
        except ValidationError as error:
            messages.error(request, error.messages[0])
            return redirect("admin:memory_profile_change", client_id)
        context = self._context(request, profile, gettext("Invitation for %s") % profile)
        context |= {
            "link": link,
            "is_mailed": invitations.is_mailed(profile.client),
            "days": invitations.DAYS,
        }
        return render(request, "admin/staff/invitation.html", context)

    @admin.action(description=_("Invite to set a password"), permissions=["change"])
    def invite_all(self, request: Any, profiles: QuerySet[Profile]) -> HttpResponse | None:
        """Without a mail server, the links come back as a spreadsheet."""
        clients = [each.client for each in profiles if invitations.can_be_invited(each.client)]
        if clients and not settings.EMAIL_HOST:
            heading = [*self.contact_cells(request.user), gettext("Link")]
            rows = [
                [*self.contact_cells(client).values(), invitations.invite(client, by=request.user)]
                for client in clients
            ]
            return spreadsheet([heading, *rows], "invitations.csv")
        for client in (mailed := [each for each in clients if each.email]):
            invitations.invite(client, by=request.user)
        text = gettext(
            "Invited by email: %(sent)d. Left out, as they have a password or no email: %(left)d."
        )
        self.message_user(
            request, text % {"sent": len(mailed), "left": len(profiles) - len(mailed)}
        )
        return None
