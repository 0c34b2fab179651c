"""The device authorization grant at the token endpoint (RFC 8628)."""

from soup.idp.grant_types import DEVICE_CODE
from soup.idp.grants.polling import PolledGrant
from soup.idp.models import DeviceCode


class DeviceGrant(PolledGrant):
    GRANT_TYPE, MODEL, PARAMETER = DEVICE_CODE, DeviceCode, "device_code"
