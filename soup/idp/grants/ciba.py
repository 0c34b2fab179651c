"""Client-Initiated Backchannel Authentication at the token endpoint (CIBA Core section 10.1)."""

from soup.idp.grant_types import CIBA
from soup.idp.grants.polling import PolledGrant
from soup.idp.models import BackchannelRequest


class CIBAGrant(PolledGrant):
    GRANT_TYPE, MODEL, PARAMETER = CIBA, BackchannelRequest, "auth_req_id"
