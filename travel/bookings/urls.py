from django.urls import path

from travel.bookings.views import offers, panels, trips

app_name = "bookings"

urlpatterns = [
    path("", trips.index, name="list"),
    path("follow-ups/", trips.follow_ups, name="follow_ups"),
    path("travellers/<int:traveller_id>/remove/", trips.remove_traveller, name="remove_traveller"),
    path("searches/<uuid:search_id>/more/", offers.more, name="more"),
    path("offers/<uuid:offer_id>/book/", offers.start, name="start"),
    path("offers/<uuid:offer_id>/photo/", offers.photo, name="photo"),
    path("quotes/<uuid:quote_id>/", panels.quote, name="quote"),
    path("<uuid:booking_id>/", trips.detail, name="detail"),
    path("<uuid:booking_id>/trip.ics", trips.calendar_file, name="calendar"),
    path("<uuid:booking_id>/panel/", panels.panel, name="panel"),
    path("<uuid:booking_id>/confirm/", panels.confirm, name="confirm"),
    path("<uuid:booking_id>/decline/", panels.decline, name="decline"),
    path("<uuid:booking_id>/change/", panels.change, name="change"),
    path("<uuid:booking_id>/refund/", panels.refund, name="refund"),
]
