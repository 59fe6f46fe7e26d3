"""Celery's beat. It only sends tasks' names, so unlike `celery beat` this loads no Django app."""

from celery.beat import Scheduler, Service

from travel.celery import app

if __name__ == "__main__":
    Service(app, scheduler_cls=Scheduler).start()
