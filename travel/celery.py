import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "travel.settings")

app = Celery("waymark")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
