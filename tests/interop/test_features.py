"""The official clients use each feature beyond plain tools, on a stock project and on the site."""

import asyncio
import json
import sys

import pytest
from mcp import Client, StdioServerParameters, types

from tests.interop.prerequisites import HERE, node, output_of
from tests.mcp_endpoint.processes import EVERYTHING, project_environment, serve_project

EXPECTED = {
    "typed": {"price": 3, "note": None},
    "resources": ["test://static-text", "test://static-binary"],
    "read": '{"id":7}',
    "prompts": "test_simple_prompt",
    "prompt": "Prompt with arguments: arg1='a', arg2='b'",
    "completion": ["41", "42"],
    "progress": [0, 50, 100],
    "inTurn": "my name likes my color.",
    "atOnce": ["my name", "Paris", "file:///project"],
    "askedByPrompt": "my context",
}


@pytest.fixture(scope="module", params=["wsgi", "asgi"])
def url(request):
    with serve_project(request.param) as url:
        yield url


async def fill_in(context, params):
    (field,) = params.requested_schema["properties"]
    return types.ElicitResult(action="accept", content={field: f"my {field}"})


async def sample(context, params):
    content = types.TextContent(type="text", text="Paris")
    return types.CreateMessageResult(role="assistant", content=content, model="none")


async def list_roots(context):
    return types.ListRootsResult(roots=[types.Root(uri="file:///project")])


async def call_with_progress(client, name, arguments):
    reports = []

    async def hear(done, total, message):
        reports.append(done)

    return await client.call_tool(name, arguments, progress_callback=hear), reports


async def with_python(server):
    answering = {
        "elicitation_callback": fill_in,
        "sampling_callback": sample,
        "list_roots_callback": list_roots,
    }
    async with Client(server, **answering) as client:

        async def prompt(name, **arguments):
            return (await client.get_prompt(name, arguments)).messages[0].content.text

        template = (await client.list_resource_templates()).resource_templates[0].uri_template
        ref = types.ResourceTemplateReference(type="ref/resource", uri=template)
        typed = await client.call_tool("quote", {"parcel": '{"kilograms": 1.5}', "copies": "2"})
        in_turn = await client.call_tool("test_input_required_result_multi_round")
        at_once = await client.call_tool("test_input_required_result_multiple_inputs")
        name, greeting, roots = at_once.structured_content.values()
        return {
            "typed": typed.structured_content,
            "resources": [str(each.uri) for each in (await client.list_resources()).resources],
            "read": (await client.read_resource(template.format(id=7))).contents[0].text,
            "prompts": (await client.list_prompts()).prompts[0].name,
            "prompt": await prompt("test_prompt_with_arguments", arg1="a", arg2="b"),
            "completion": (
                await client.complete(ref, {"name": "id", "value": "4"})
            ).completion.values,
            "progress": (await call_with_progress(client, "test_tool_with_progress", {}))[1],
            "inTurn": in_turn.content[0].text,
            "atOnce": [
                name["content"]["name"],
                greeting["content"]["text"],
                roots["roots"][0]["uri"],
            ],
            "askedByPrompt": await prompt("test_input_required_result_prompt"),
        }


def test_python_over_http(url):
    assert asyncio.run(with_python(url)) == EXPECTED


def test_python_over_stdio():
    arguments, env = ["-u", "-m", "django", "mcp_stdio"], project_environment(**EVERYTHING)
    server = StdioServerParameters(command=sys.executable, args=arguments, env=env)
    assert asyncio.run(with_python(server)) == EXPECTED


def test_typescript(url):
    assert json.loads(output_of(node(), HERE / "clients/typescript_features.js", url)) == EXPECTED


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_agent_reads_runs_and_breaks_a_flow_in_the_sandbox(mode, site):
    flow = {"protocolId": "oauth2", "flowId": "authorization_code_pkce"}

    async def visit(url):
        async with Client(url, mode=mode) as client:
            uri = (await client.list_resources()).resources[0].uri
            assert (await client.read_resource(uri)).contents[0].text.startswith("# ")
            assert len((await client.get_prompt("review_code", flow)).messages) == 2
            result, reports = await call_with_progress(client, "run_flow", flow)
            run = result.structured_content
            assert (run["outcome"], len(reports)) == ("completed", len(run["exchanges"]))
            broken = await client.call_tool("run_flow", flow | {"variant": "wrong_verifier"})
            assert broken.structured_content["outcome"] == "stopped"
            step = await client.call_tool("read_run", {"runId": run["id"], "step": "token_request"})
            assert "code_verifier=" in step.structured_content["exchanges"][0]["request"]["body"]

    asyncio.run(visit(f"{site.url}/mcp/sandbox"))
