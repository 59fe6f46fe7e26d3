from django.urls import path

from travel.bookings.views import offers

app_name = "bookings"

urlpatterns = [
    path("searches/<uuid:search_id>/more/", offers.more, name="more"),
]
