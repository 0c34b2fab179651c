"""Prepares a running site's data from one process, since starting one for each test is slow."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor

import django
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.test import Client


def process_of(site):
    """An executor for the functions below, with the site's settings and database."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _set_up, (site.env,))


def _set_up(environment):
    os.environ.clear()
    os.environ.update(environment, DJANGO_SETTINGS_MODULE="soup.settings")
    django.setup()


def create_admin(password):
    get_user_model().objects.create_superuser("admin", password=password)


def new_session():
    client = Client()
    client.force_login(get_user_model().objects.get(username="admin"))
    return client.session.session_key


def overwrite(path):
    call_command("catalog_import", str(path), "--overwrite")
