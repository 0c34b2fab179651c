from django.urls import path, re_path

from soup.services.scim import pages, views

app_name = "scim"
urlpatterns = [
    path("scim/", pages.index, name="index"),
    re_path(r"^scim/directories/?$", views.create_directory, name="directories"),
    path("scim/directories/current", views.delete_directory, name="current_directory"),
    path("scim/v2", views.scim, name="root"),
    # The library routes the rest, so that any unknown path gets a SCIM error.
    re_path(r"^scim/v2/(?P<path>[\s\S]*)", views.scim, name="endpoint"),
]
