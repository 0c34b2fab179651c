from mcp_endpoint.testing import ToolClient
from tests.benchmarks.peer_tools import describe_protocol_flow


def test_the_benchmarks_peers_give_the_flow_that_the_site_gives(db):
    arguments = {"protocolId": "oauth2", "flowId": "dpop"}
    ours = ToolClient().call("describe_protocol_flow", **arguments).data
    assert describe_protocol_flow(arguments) == ours
