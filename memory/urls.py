from django.urls import path

from memory import views

app_name = "memory"
urlpatterns = [path("<int:pk>/", views.source, name="source")]
