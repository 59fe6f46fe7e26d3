from allauth.account.forms import SetPasswordForm
from django.contrib.auth import login
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from travel.accounts import invitations
from travel.agency.forms import ConsentForm


class InvitationForm(SetPasswordForm, ConsentForm):
    pass


@never_cache
@transaction.atomic
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    if not (client := invitations.invited(token)):
        return render(request, "accounts/invitation.html", status=410)
    form = InvitationForm(data=request.POST or None, user=client)
    if not form.is_valid():
        return render(request, "accounts/invitation.html", {"form": form})
    form.save()
    form.signup(request, client)
    login(request, client)
    return redirect("chat:new")
