"""All that the Protocol Soup site takes from the app, besides its public names.

With these the site counts, parses and refuses as the endpoint does. They are not public.
The site's settings import this, so nothing here may read a setting as it is imported.
"""

from mcp_endpoint.conf import config
from mcp_endpoint.functions.hints import schema_of
from mcp_endpoint.http.cors import CorsPolicy, View
from mcp_endpoint.http.ratelimit import UNMETERED, client_address, retry_after
from mcp_endpoint.http.transport import REFUSED_BY
from mcp_endpoint.http.uploads import EarlyRefusal
from mcp_endpoint.identity import CARD_TYPE
from mcp_endpoint.incidents import is_outage
from mcp_endpoint.inprocess import list_tools
from mcp_endpoint.parsers import LOOPBACK, is_word, parse_rate, parse_site_origin, token_type
from mcp_endpoint.tools.results import Unchanging
from mcp_endpoint.wire import errors, revisions
from mcp_endpoint.wire.encoding import collector_paused, outside_strings

__all__ = [
    "CARD_TYPE",
    "LOOPBACK",
    "REFUSED_BY",
    "UNMETERED",
    "CorsPolicy",
    "EarlyRefusal",
    "Unchanging",
    "View",
    "client_address",
    "collector_paused",
    "config",
    "errors",
    "is_outage",
    "is_word",
    "list_tools",
    "outside_strings",
    "parse_rate",
    "parse_site_origin",
    "retry_after",
    "revisions",
    "schema_of",
    "token_type",
]
