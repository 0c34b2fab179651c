from django.urls import path, re_path

from soup.services.spiffe import views

app_name = "spiffe"
# A final slash is optional: a redirect to add or drop it would turn a POST into a GET.
urlpatterns = [
    path("spiffe/", views.index, name="index"),
    path("spiffe/<trust_domain>/bundle.json", views.bundle, name="bundle"),
    path("spiffe/<trust_domain>/roots.pem", views.roots, name="roots"),
    re_path(r"^spiffe/x509-svid/?$", views.x509_svid, name="x509_svid"),
    re_path(r"^spiffe/jwt-svid/?$", views.jwt_svid, name="jwt_svid"),
    re_path(r"^spiffe/reports/?$", views.report, name="reports"),
]
