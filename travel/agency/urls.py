from django.urls import re_path

from travel.agency import views

app_name = "agency"
urlpatterns = [re_path(r"^(?P<name>terms|privacy)/$", views.policy, name="policy")]
