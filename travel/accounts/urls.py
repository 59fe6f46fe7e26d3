from django.urls import path

from travel.accounts import views

app_name = "accounts"
urlpatterns = [path("invitation/<token>/", views.invitation, name="invitation")]
