from django.urls import path, re_path

from soup.services.ssf.receiver import views as receiver
from soup.services.ssf.transmitter import views as transmitter

app_name = "ssf"
urlpatterns = [
    path(".well-known/ssf-configuration/ssf", transmitter.metadata, name="metadata"),
    path("ssf/", transmitter.index, name="index"),
    path("ssf/jwks.json", transmitter.jwks, name="jwks"),
    path("ssf/token", transmitter.token, name="token"),
    path("ssf/stream", transmitter.configuration, name="configuration"),
    path("ssf/status", transmitter.status, name="status"),
    path("ssf/subjects:add", transmitter.add_subject, name="add_subject"),
    path("ssf/subjects:remove", transmitter.remove_subject, name="remove_subject"),
    path("ssf/verify", transmitter.verification, name="verification"),
    path("ssf/emit", transmitter.emit, name="emit"),
    path("ssf/poll/<stream_id>", transmitter.poll, name="poll"),
    path("ssf/receiver/<name>/events", receiver.push, name="push"),
    path("ssf/receiver/<name>/sessions", receiver.sign_in, name="sign_in"),
    path("ssf/receiver/<name>/account", receiver.account, name="account"),
    re_path(r"^ssf/.", transmitter.unknown),
]
