<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" sourcelanguage="en">
<context>
    <name>Gatehouse</name>
    <message>
        <source>There is no flag %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a value: %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is for headless runs. Give a task with -n TEXT, or pipe one in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is for the window. A headless run takes its task from -n TEXT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is for the window. A headless run never asks: it does only what -S and --allow-fs-tools allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a word too many: &quot;%1&quot;. Give one folder at most, and put a task in quotes after -n or -m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a file. Give the folder that holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no folder &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no thread to resume. Leave out -r to start one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flags:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window only:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headless only:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current folder no longer exists. Change to another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That thread works in %1, not in %2. Leave out the folder to resume it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a model, as provider:model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;all&quot; cannot be mixed with names. Give one or the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no tool &quot;%1&quot;. The tools are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list must include read_file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with a thread (default: DIR&apos;s newest)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands that run unasked: &quot;ls,git status&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer only these tools: &quot;read_file,grep&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries of a failed model request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most steps in one turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send this first message at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run this task, after any piped text, and exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for piped text, however long it takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print no progress, only warnings and errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the agent&apos;s text until the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print events, one JSON object a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after this long, and exit 124</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after N model calls, and exit 124</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot create the folder %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--goal is for the window, where a person reviews the criteria. Give a headless run its criteria with --rubric TEXT or --rubric @FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command is written &quot;gatehouse grade --rubric TEXT|@FILE&quot;, and grades the current folder. See --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs --rubric, or -r for a thread with a goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flags of a run, as in &quot;gatehouse --sandbox -n TEXT&quot;:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That thread keeps its profile, %1. Leave out --profile to resume it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rubric is empty. Give criteria as text, or a file as @FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a commit, such as origin/main.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The objective is empty. Say what should be achieved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A goal is the first message, so leave out -m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A goal is for the window, and the --rubric flags are for headless runs. Give one or the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thread has one mode. Give -y or --yolo, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto is not available in a sandbox. Leave this flag out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the hosts, such as docs.python.org, or all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts reached unasked: &quot;a.org,*.b.io&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft criteria for this objective, for review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in Auto: a classifier reviews actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in YOLO: nobody reviews actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model that reviews in Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Criteria that must all be met to exit 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model for criteria that have no check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most gradings (default: 5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust the rubric and tests of this commit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;. The profiles are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a folder that you can write to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trusted, untrusted, isolated, read-only or ci</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work in a sandbox; more in sandbox --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work in this one, and leave it running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the project into it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run this script in it first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off (default), open, or &quot;pypi,example.com&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it after 90s, 30m, 2h or 7d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from this snapshot, or make it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait this long for it (default: 180s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the sandbox&apos;s changes, for git apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a sandbox, and --sandbox none asks for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs --sandbox or --sandbox-id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ci profile is for headless runs. Give a task with -n TEXT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--timeout or --max-turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ci profile does not start without: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--sandbox-patch needs a sandbox, and that thread has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That thread works in a sandbox, and never on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That thread has the sandbox %1. Leave out --sandbox to go on there, or delete it first: gatehouse sandbox rm %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PROVIDER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KEY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--from-env needs the name, without $, of a variable that is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key for %1 (not shown): </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key was given, so nothing was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While %1 is set, it is used in place of the saved key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--base-url: Tavily&apos;s address is the setting web.tavily_url.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed the saved key of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it from this variable, or the usual one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the server&apos;s address with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save and remove API keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where each provider&apos;s key comes from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for one; exits 1 if it lacks its key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a key, typed unseen or piped in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget a saved key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the path of the list of saved keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SOURCE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no setting %1. &quot;gatehouse config&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until this file exists, %1 is read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the settings and where each comes from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List every value in force, with its source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the path of config.toml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After &quot;%1&quot; comes one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command is written &quot;%1&quot;. See --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defaults, as there is no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s) in %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 offers the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers, but does not list %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is running: try -M %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the failure above first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not on PATH. Install the package %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check this model, not the configured one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the set-up and say how to mend it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run every check; exits 1 if one fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grade the current folder against a rubric, with no agent turn.

Usage:
  gatehouse grade --rubric TEXT|@FILE [FLAGS]
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit codes: 0 satisfied, 1 error, 2 usage error, 3 not satisfied,
5 grader error, 124 time limit, 128+N stopped by signal N.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grade this folder against a rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the variable %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved in the system keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None, and the server may need none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None. Run &quot;gatehouse auth set %1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None. Set %1, or run &quot;gatehouse auth set %2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--mode is manual, auto or headless.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the tool with --tool, and give its arguments with --args.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>manual (default), auto or headless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool that is called</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As for a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask what the gate would do with a call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the verdict and its rule; runs nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UPDATED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TITLE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no threads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--sort: The order is either updated or created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would delete thread %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted thread %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many (default: 20)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those of DIR, or of this folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>updated (default) or created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only say which</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List, read, export and delete stored threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List threads, newest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print all of it as Markdown, or with --json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a thread for good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in, %2 out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working in the sandbox %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox was refused a connection to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal drafted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed by the classifier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Denied by the classifier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed by a rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused by a rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved by the user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected by the user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subagent %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reasoning:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started on: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attached: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brief for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window cannot open on this display. Check DISPLAY or WAYLAND_DISPLAY, or work without a window: gatehouse -n TEXT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: gatehouse-desktop [DIR] [FLAGS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run ended before its work was finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread has no goal or rubric in force, so nothing is graded. Add --rubric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A criterion has no check, so it needs the grader. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The empty thread %1 is left behind. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --base, the rubric %1 must be a file inside %2. To use another, pass its text: --rubric &quot;$(cat FILE)&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rubric %1 is not a file in %2, from which --base takes it. Commit it there first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rubric %1 is a link in %2. Name the file that it points to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rubric %1 is far too large in %2. A rubric is a short list of criteria.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; matches no file to protect in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise %1, or go on with -r.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work was not graded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not proven: the grader failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rubric is not satisfied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project is not in the sandbox. To copy it there, add --sandbox-upload.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patch was not written. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrote the changes to %n file(s) to %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Grading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resuming thread %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its sandbox is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working in %1 of the sandbox %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox was refused a connection to %1, which --sandbox-network does not allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Retry %2 of %3 follows in %4 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run before this one left a call unfinished (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[The text above is withdrawn.]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command or folder &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A task goes after -n, or after -m for the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--stdin needs piped input, but the input is a terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task is empty. Give it with -n TEXT, or pipe it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host, as ssh knows it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most processors; 0 for no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most processes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print no progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 entries are listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Copied %n file(s) to %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>To replace it, add --force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with its thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TYPE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FROM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>USABLE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOTE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STATE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NETWORK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EXPIRES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PROJECT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To delete one that was left running: gatehouse sandbox rm ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no sandboxes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox %1 lasts until %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the snapshot %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted the snapshot %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network of %1 is now: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the input: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a command in a sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a shell in a sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass standard input on to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop it after this long, and exit 124</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace what is there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save no patch of its unreviewed work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only drop Gatehouse&apos;s record of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create, use and delete sandboxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the types, and what each can do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List sandboxes, newest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create one, and print its ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a command, and exit with its code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a shell on this terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a file or folder into it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a file or folder out of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print its changes, for git apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it connect to one more host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it live that long from now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it, to start others from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List that provider&apos;s snapshots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save its unreviewed work, and delete it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`%1` exited %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`%1` did not finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protected files have changed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The message is too long for the window. Use -n, or name a file with @path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display for the window: neither DISPLAY nor WAYLAND_DISPLAY is set. To work without one, use -n TEXT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window&apos;s program %1 is missing. Install Gatehouse again, or work without a window with -n TEXT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped after %1 s, as --timeout asks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped by signal %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped while reading standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read standard input: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard input is still empty after 2 s, so it is left unread. --stdin waits for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the end of standard input. To run without it, add &lt;/dev/null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piped input is larger than %1 MiB. Save it in the project and name the file in the task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piped input is binary data. Only text can be piped in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This terminal cannot hide what is typed. Pipe the text in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run did not wind down in time, so its output may be incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what should change, as in: /goal amend also cover empty files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After /rubric, write set CRITERIA, next CRITERIA, file PATH, show, clear, model SPEC or max-iterations N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The iteration limit must be a whole number, 1 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Criteria changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal accepted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubric set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubric set for one turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal resumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Criteria cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You accepted changes to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graded: %1 of %2 met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · protected files have changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · iteration %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafting criteria…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grader is reading the work…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unmet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tampered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unverified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no criteria. Write one on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a slip for &quot;%2:&quot; at the start of a line of its own. Correct it, or reword it if it is part of a criterion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line belongs to no key. Put a command of several lines between two lines of three backticks, and start a new criterion with a bullet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1:&quot; has no criterion above it. Say first what must be true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This criterion already has a &quot;%1:&quot;. Keep one, or start another criterion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a timeout. Give a whole number of seconds, such as 600, up to a week.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This block of code is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;check:&quot; has no command. Add one, or remove the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;protect:&quot; has no pattern. Add one, such as tests/**, or remove the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a file&apos;s name, not a criterion. To read that file, write @%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YOLO</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routine edits run unasked, and a classifier allows or denies the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits and commands run at once. Nobody reviews them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent reads on its own, and shows you edits and commands before they happen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto&apos;s classifier: the thread&apos;s model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto&apos;s classifier: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switched to %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>approved by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rejected by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>classifier unavailable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allowed by the classifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>denied by the classifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refused by a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allowed by a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allowed by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You overruled the classifier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classifier: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classifier (%1): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The approval mode and your rules decide what runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untrusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works on a copy in a sandbox, asks first, and lets the project set nothing up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isolated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works unasked on a copy in a closed sandbox. You review the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads and answers. It cannot change a file or run a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs headless, and only with named tools, a limit and a rubric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>commands that start with “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exactly the command “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edits of ordinary source files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changes to files that match “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>requests to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>file changes and commands in a closed sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, and </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be part of a list of hosts. Give it alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a full host name nor one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host. Write it as example.com, *.example.com or example.com:8443.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network must be off, open, or a list of hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sandbox&apos;s limits cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot create this sandbox. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a sandbox or a snapshot. Use up to 63 lower-case letters, digits, dots, hyphens and underscores, and begin with a letter or digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>month and year</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped while running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>started, outcome unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read</source>
        <comment>past tense</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looked for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the web for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching the web for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searched the web for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delegate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delegating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delegated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updating the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updated the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report a blocker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reporting a blocker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reported a blocker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Called</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>overruled by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waits for your review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the classifier is checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attached %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The agent reached its limit of %n step(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The agent is blocked: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s replies keep hitting its output limit. Raise the limit, or ask for less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model keeps writing tool calls as text that cannot be read. Turn on tool calling in its server (--jinja for llama.cpp), or choose another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s reply was empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread has been deleted. Start a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a secret file, and reading it was not approved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 files were attached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not attached. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leads to the secret file %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leads out of the project, to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was left out. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 characters of %2 are given to the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto is turned off in the settings (experimental.auto_mode).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread&apos;s sandbox, %1, is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing runs on this computer in its place. To go on, give the thread another sandbox, in the window or with --sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its unreviewed work is saved in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 profile works only in a sandbox, and this thread has none yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread is to work in a sandbox, and has none yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread&apos;s folder, %1, no longer exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thread with the %1 profile runs only headless.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An action needs a person&apos;s approval, which a headless run cannot ask for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatehouse closed before this turn ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be true or false, without quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a list of texts, as [&apos;a&apos;, &apos;b&apos;].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a command in quotes, or a list of its words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be text in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ignored. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 This value is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a known key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a known key. Did you mean %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as UTF-8, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new thread never starts in YOLO, nor in whichever mode was used last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No setting can accept criteria in your place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in a project can configure Gatehouse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatehouse loads no Python classes; a provider is a program, named by &quot;command&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatehouse loads no Python classes; set base_url and protocol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys are not kept in this file; use api_key_env or &quot;gatehouse auth set&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is an option of dcode&apos;s client library, and not a parameter of a request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it did not answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is from a newer Gatehouse. Update to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged. Remove it, and save your keys again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key is saved for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key for %1 is in the system keychain, which failed: %2. Unlock the keychain, or save the key again with &quot;gatehouse auth set %1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an ordinary file of at most 4 MiB. Move it away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Gatehouse is saving %1. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save %1. Check that its folder is writable and not full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid TOML (%3). Correct that line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot set %1 in %2 without disturbing what is there. Set it by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be in the list of allowed commands. Give the first words of one command, such as “git status”, without wildcards or operators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“all” allows every command, so it must stand alone in the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An action was about to run without an approval, and was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not approved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classifier failed twice in a row: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deny %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always allow %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer was not about the actions under review, so none of them ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer named a rule that was not offered, so nothing ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the pattern at the working folder, as in src/**.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what the rule is about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule about a closed sandbox can only allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto is not available while a sandbox is active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YOLO ends when Gatehouse closes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give at least one criterion, and leave none of them empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file matches “%1”, so it would protect nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Not done: the limit of %n iteration(s) is reached.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Not done: the work has stalled, as two iterations changed nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a check</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The check timed out after %n second(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gave no usable answer through %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rubric %1 is larger than %2 KiB. A rubric is a short list of criteria.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; matches no file to protect. Patterns are relative to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rubric %1 is not a text file. Save it as plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rubric %1 is empty. Write one criterion on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the rubric %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be restored: it is secret or very large, so no copy was kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore protected files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model is chosen. Choose one in the window, pass -M PROVIDER:MODEL, or set &quot;default&quot; under [models] in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s parameters must be a JSON object, such as {&quot;temperature&quot;: 0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatehouse writes &quot;%1&quot; itself. Remove it from the model&apos;s parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is empty, so nothing was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs an API key. Save one with &quot;gatehouse auth set %2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs an API key. Set %2, or save one with &quot;gatehouse auth set %3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider %1 has no address. Set &quot;base_url&quot; under [models.providers.%1] in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address for %2. Write it like http://localhost:8080/v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key for %1 holds a space or a character that no key has. Copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (It asks for a wait of %2 minutes.)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no protocol &quot;%1&quot;. Use one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compatible server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider %1 has &quot;enabled = false&quot; in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no provider &quot;%1&quot;. Did you mean %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no provider &quot;%1&quot;. Use one of %2, or give yours a &quot;base_url&quot; under [models.providers.%1] in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no model. Write it as %2:MODEL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot tell who provides &quot;%1&quot;. Write it as PROVIDER:MODEL, such as ollama:%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stream ended early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 withheld the reply under its content rules. Reword the request, or choose another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>part of it is not JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wants an API key, and none is set for that address. Save one with &quot;gatehouse auth set %2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused the API key in %2. Correct that variable, or save a key with &quot;gatehouse auth set %3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused this API key. Check that it is whole, and for this service and region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused the saved API key. Replace it with &quot;gatehouse auth set %2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your quota or credit with %1 is used up. Add to it, or choose another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 denied access. Check that your key may use this model from this region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread no longer fits the context of %1 on %2. Start a new thread, choose a larger model, or give a local server a larger context.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no model &quot;%2&quot;. Check the name, or choose another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no such API (HTTP %2). Check the address, which usually ends in /v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is limiting your requests. Try again in a while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is limiting requests (HTTP 429)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is overloaded (HTTP %2). Try again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is overloaded (HTTP %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed (HTTP %2). Try again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed (HTTP %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused the request (HTTP %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot reach %1 (%2). Check your connection and your proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot reach %1 (%2). Check that the server is running at that address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot connect to %1 (%2). Check the address, your proxy and its certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent nothing for %2 s. If it is just slow, raise &quot;timeout&quot; under [models.providers.%3] in %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 went silent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent far more than any reply holds. Check the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply from %1 broke off (%2). Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply from %1 broke off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 redirects to %2, where your key and code were not sent. If you trust that address, make it the provider&apos;s &quot;base_url&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It said: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered, but not in the %2 protocol. Check the address, which usually ends in /v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its reply was not one complete call of submit_decisions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its reply did not hold exactly one valid decision for each action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Last error: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One event of the stream is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host. Write it as example.com or *.example.com, with no scheme, port or path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by way of the proxy %2:%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use the proxy %1. Write it as http://HOST:PORT or socks5://HOST:PORT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 could not be looked up in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 could not be looked up: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use the record of the upload, %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, or was saved by a newer Gatehouse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An upload or a review of this sandbox is under way. Try again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1 on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not what was asked for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Git&apos;s data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its name is not UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>special file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a hard link to something else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a link that leads outside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no folder %1 on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing from a sandbox is written into .git.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole sandbox cannot be downloaded. Choose a folder in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file and a folder cannot replace each other, at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download %1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot download %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox&apos;s list of files is too long. List a smaller folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox&apos;s answer makes no sense. Check that its shell prints nothing on starting, and that its find, stat and tar are those of GNU or BusyBox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer has a version of its own, and the two cannot be merged. Approving takes the sandbox&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has changed here too. Both changes are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same lines have changed here too. Approving writes both versions, between conflict markers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this computer %1 is a link or a file, and nothing is written through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This link may lead out of the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are virtual environments and caches. They seldom work on another computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These virtual environments and caches are empty, or too large to review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s folder, %1, no longer exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring back from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot look at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an absolute and resolved path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot list all of %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of %1 is not UTF-8, so only a command can act on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox&apos;s shell exited with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox says: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox has no home folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot delete %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox sent more than was asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is nearly full. Free some space and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to the disk: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name cannot be used on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too large to review, or cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive from the sandbox is damaged or cut short. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed while it was being uploaded. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot pack %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds too many files. Pack it, and upload that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Upload %n file(s) to %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot upload to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is or holds your home folder, which is never uploaded. Choose a project&apos;s own folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear an earlier upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the setup script %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The setup script did not end in %n minute(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The setup script failed with exit code %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox %1 was left half made or half deleted. Delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox %1 is not ready yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox %1 has reached the end of its TTL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This system has user namespaces switched off. To switch them on, run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AppArmor forbids user namespaces here. To allow them for bubblewrap, run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If Gatehouse runs in a container, that must allow user namespaces. Otherwise choose another provider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A local sandbox needs bwrap. Install the package bubblewrap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A local sandbox&apos;s network needs socat. Install the package socat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox could not be set up, and nothing was run (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox has no folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command cannot hold a NUL character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container&apos;s state is &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A container, made from an image by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs wherever %1 is set up to run containers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A container has the programs of its image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatehouse deletes an expired sandbox when it next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A container&apos;s network is off or open. Only local sandboxes have an allowlist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot reach its engine. Start it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This system gives %1 no control group for &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another container is named %1 already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no snapshot %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatehouse did not make %1, and so does not delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container %1 stopped answering, so the command&apos;s outcome is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container %1 cannot be entered (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is also on a network that Gatehouse did not connect it to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not on the PATH. Install it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1 %2&quot; failed: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not describe the container %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this computer, confined by bubblewrap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses this computer&apos;s programs, and no image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bubblewrap cannot limit processor time. podman and docker can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linux does not limit the processes of root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a part of its files is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another snapshot is being saved as %1. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be started: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox did not finish in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider program for %1 does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider program for %1 speaks version %2 of the protocol, and Gatehouse version %3. Update the older of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider program for %1 ended with code %2 and no answer. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider program for %1 sent a message of over 16 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider program for %1 wrote what is not part of the protocol: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 says: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its program does not offer &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is false in config.toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider program for %1 gave no known state, or no absolute working folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider program for %1 gave no exit code from 0 to 255.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no interactive shell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct its command in config.toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider %1 needs the program %2, which is missing or not executable. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox provider %1 has no program. Set its command in config.toml, or install %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sandbox provider &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are known: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox&apos;s files could not be copied (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be deleted (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an absolute path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file %1 in the sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be transferred: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox sent more than the %1 bytes expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot start the sandbox %2 again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot change the network of a sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no snapshots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 sandbox %2 no longer exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox %1 no longer exists. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox %1 has failed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox %1 was not ready in time. Try again, or raise sandboxes.start_timeout in config.toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no record of this sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox&apos;s record, %1, is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a folder that only you can open. Remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 ended before the command did, so its outcome is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that &quot;ssh %1&quot; works in a terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host&apos;s key has changed. Find out why before you trust %1 again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;ssh %1&quot; once in a terminal, to check and accept the host&apos;s key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatehouse cannot ask for a password. Load your key for %1 with ssh-add.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot reach %1 (%2). %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder on another computer, with all the rights of your account there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses the programs that the host has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ssh has no snapshots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ssh cannot set limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ssh cannot limit a host&apos;s network, so it must be open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ssh is not on the PATH. Install the package openssh-client.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ssh sandbox needs a host. Choose one, or set sandboxes.providers.ssh.params.host in config.toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your home folder on %1 cannot be entered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used on %2 (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The toolchain %1 is not a folder. Give its whole path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The toolchain %1 would show the sandbox %2, where secrets are kept. Choose a narrower folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The toolchain %1 lies where the sandbox has folders of its own. Move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The sandbox %1 was not ready after %n second(s). Allow more with --sandbox-start-timeout or sandboxes.start_timeout.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The sandbox %1 holds unreviewed work, which an upload would overwrite. Review it, or leave out the upload.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Uploaded %n file(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 left the sandbox&apos;s network open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying again waits for this same sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole log is in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox %1 may be left running. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox has been deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sandbox has the ID “%1”. “gatehouse sandbox list” shows them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record %1 is damaged. Delete the sandbox at its provider, then run “gatehouse sandbox rm --forget %2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot delete %1. Check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1, which says what to mask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatehouse has forgotten the sandbox %1, and left it as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox %1 was gone already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted the sandbox %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No patch could hold some of its changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its unreviewed work is saved, for git apply, in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox %1 is being deleted already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox %1 is kept, because its work could not be saved. %2 To delete it all the same: gatehouse sandbox rm --discard %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its work is in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox %1 was not deleted. %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox %1 holds %2. Start the thread in that folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 profile needs the project uploaded, and the sandbox %2 lacks it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 profile needs a network that is off or limited to a list, and that of the sandbox %2 is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A TTL must be at least one second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a snapshot %1 already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 profile runs no setup script from the project, and %2 is one. Read it, and use a copy outside the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox %1 belongs to %2, not to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox %1 holds another project, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 profile needs a closed network, which %2 cannot give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot attach to a sandbox by its ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--sandbox-id attaches to a sandbox, and --sandbox-snapshot-name creates one. Give one or the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--sandbox-id leaves the sandbox&apos;s life as it is, so it takes no TTL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 profile needs a network that is off or limited to a list of hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting the sandbox %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uploading the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the setup script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking the snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limiting the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no length of time. Give seconds, or write 45s, 30m, 2h or 7d.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a text file. Save it as plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setup script %1 would send what looks secret into the sandbox: %2. To send it, name it in sandboxes.pass_env in your configuration, or tick it in the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use the setup script %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No terminal was found. Set TERMINAL, or run this in one: gatehouse sandbox shell %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1 from the repository: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be looked up, because %2 is not in a Git checkout that can be read (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a commit of the repository at %2. Check the name; a shallow clone may have to fetch it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is outside its repository&apos;s work tree, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds more than %2 files, which is too many to keep track of. Work in a project&apos;s own folder, or list the large folders in .gitignore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save a snapshot in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A snapshot in %1 is missing or damaged: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds more than %2, which is too much to keep track of. Work in a project&apos;s own folder, or list the large folders in .gitignore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sandbox cannot be compared with a commit, because the repository stays on this computer. Leave out --base.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is missing. Install the package libqt6sql6-sqlite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thread store %1 is damaged (%2). Restore it from a backup, or move it away to start an empty one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use the thread store %1 (%2). Check that it is writable and its disk is not full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule %1 in %2 is damaged. Restore that file from a backup, or delete the row from its table “rules”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your threads in %1 were saved by a newer Gatehouse (format %2; this one reads up to %3). They have been left as they are. Please update Gatehouse to open them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread is running elsewhere. Stop it there, or wait until it ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot lock %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 of the thread %2 cannot be read: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No thread has the ID “%1”. “gatehouse threads list” shows them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several threads have an ID that starts with “%1”. Give more of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thread&apos;s title cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That action is missing from the thread store, or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character “%1” (%2) cannot be written in %3, the file&apos;s encoding. Use another character or an escape sequence, or convert the file first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This system does not know the encoding “%1”. Choose another one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new text holds U+FFFD, which only stands for bytes of the file that cannot be decoded. Change the text on each side separately.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written in %1, the file&apos;s encoding, the new text would read back as something else. Use other characters, or convert the file first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stands before the @ is a user name, not the site. This request goes to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This host mixes alphabets, as names that imitate another site do. It reads as %1, but is really %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This host has letters outside ASCII, which can look like others. It reads as %1, and is really %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be a name. Choose one without a slash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already something named %1. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be renamed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The working folder itself cannot be deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder of %1 has changed. Refresh the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be deleted. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands need bash, which is not on the PATH. Install it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command&apos;s folder, %1, no longer exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path cannot be empty or hold a NUL character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an ordinary file, so file tools leave it alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large: it has %2 bytes, and the limit is %3. Search it, or use a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads into /proc, /sys or /dev, which file tools leave alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since this action was prepared, so it was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the owner and permissions of it and of its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching needs ripgrep, and rg is not on the PATH. Install ripgrep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot search %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: it belongs to another user or group, and replacing it would change that. Change its owner first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command could not be started: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of the other paths were already changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This permit is not for changing files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file cannot be written, because its content was not kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This permit is not for running a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the waiting review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch between Manual and Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual: review each action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto: let a classifier review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set or steer a goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give criteria of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the goal panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>provider:model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch between conversation and files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manage sandboxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List what was decided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit allow and deny rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename this thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the sidebar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing may follow /%1. To send this as a message, put a space before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No command enters YOLO. It is in the menu beside Manual and Auto.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command /%1. Did you mean /%2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command /%1. To send this as a message, put a space before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>did not finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On request: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iteration %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Times out after %n second(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your changes are not in force yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Not in force yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work waits until you resume. The grader failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is driven or graded until you resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent needs you: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Satisfied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This goal was complete, but the latest grading does not confirm it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protected files changed. Keep or restore them to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Not done after %n iteration(s). Continuing starts the count afresh.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two iterations changed nothing. Send a hint, amend the criteria, or continue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grader error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not proven, as the grader failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grade again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal is open, and nothing is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No criteria</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No criteria have been drafted. Try again, or add your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubric for every turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubric for one turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Criteria are still being drafted or applied. Wait for that, or stop it with Esc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no goal to amend. Start one with /goal and its objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no accepted goal. Start one with /goal and its objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This goal is complete. Amend it, or start another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal is paused already. Go on with /goal resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no goal or rubric to clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is reviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every command, edit and web request runs at once, even on secret files, protected paths and files outside the project. Only your deny rules still apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits of ordinary source files and read-only Git commands just run. A model, the classifier, allows or denies the rest by what you have asked for. Secret files and protected paths still ask you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A heuristic, and no sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classifier can be wrong, or be misled. What it allows runs on this computer with your rights, and so does any code that the agent has written for it to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classifier&apos;s provider sees your prompts and the actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That includes commands and diffs, with recognisable secrets masked. The classifier is the thread&apos;s model unless you choose another with /auto model, and its tokens are billed like any others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on Auto? It is experimental.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file or a web page can steer the agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text that it reads may get it to delete your data or send your keys elsewhere. Use YOLO only where you could lose everything that it can reach, such as in a sandbox with no network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this thread, until Gatehouse closes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other threads keep their own mode, and a new thread never starts in YOLO.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run this thread with no review?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I understand the risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter YOLO</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the agent proposed it · Esc closes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No final newline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BOM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BOM added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BOM removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BOM kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Executable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 of binary content is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path holds invisible or direction-changing characters, spelled out here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text holds invisible or direction-changing characters, which can make it read differently from how it runs. They are spelled out and marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some bytes do not read as text and show as �, so a change among them would not be marked. The encoding may be wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text shown does not change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This change is large, so words within lines are not marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is large, so it has no syntax colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder is deleted with everything in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no content to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file as it is now (%1) is too large to show. All of it will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new content (%1) is too large to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Timeout %n minute(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Timeout %n second(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetch from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole address is sent to this host, from this computer. The page goes to the model. A redirect is judged again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not encrypted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redirect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redirected from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the web</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This query is sent to %1. The results go to the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a subagent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The subagent gets this brief and none of the conversation. Approving it approves none of its actions: each passes the gate in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exactly the command shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this thread: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this project: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a secret file: files of its kind hold keys or passwords.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This path is protected: what is in it can run commands later, or change how the agent behaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is outside the project&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatehouse cannot tell whether one of your deny rules applies to this, so you decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is marked read-only. Approving changes it all the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A criterion rests on this file, and it has already been changed. Keep the change, or restore the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only you can accept a change to a file that a criterion rests on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto asks because the classifier cannot be shown all of this: it is too large, or not text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto asks because the classifier has denied three actions in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto asks because the classifier has denied twenty actions in this thread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto&apos;s classifier failed twice in a row, so this thread is now in Manual.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classifier kept this from running. If you approve, the agent may do exactly this, once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Changed link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced by a link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced by a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced by a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetch a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asked because the file is secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asked because the path is protected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asked because it is outside the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asked because a deny rule may apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asked because the file is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asked because a criterion rests on the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asked because the classifier cannot see it whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asked because of repeated denials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asked because the classifier failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not allowed by the classifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asked because the mode is Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You approved this before, but a file or an earlier decision has changed since, so it was not carried out. This is what it would do now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A criterion rests on what this changes. Approving it also changes what counts as done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach by ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A container&apos;s name, or HOST:/FOLDER for ssh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is uploaded, and Gatehouse never deletes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the sandbox&apos;s ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n sandbox(es) still running</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Delete and quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2) expires %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreviewed changes are saved as a patch before a sandbox is deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep and quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) allowed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1 d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From config.toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found on the PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program %1 runs on this computer, with your rights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafting a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafting an edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafting a command…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing a tool call…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry %1 of %2 in %3 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry %1 of %2…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A local model can take minutes to load, or to read a long conversation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the reasoning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the reasoning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatehouse told the model: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow this host</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>… %n more line(s) …</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… %n more character(s) …</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is no longer there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review and overrule…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the brief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the proposed change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No output yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the whole result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From Gatehouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandboxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is for commands on this computer. A sandbox needs none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands write only in DIR, with no network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (not shown): </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--base-url: a sandbox provider&apos;s address is url, among its params in config.toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n path(s) would change. A preview has no network, and sees nothing outside the project.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>End the command after this long (default: 120)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print what a command would change, as a patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it on an overlay; exits with its code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --turn N, or --undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread has no rewind to undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>--turn: This thread has only %n message(s) of yours.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is left alone: you have since edited the same lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--only is either files or conversation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed. Add --yes to rewind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the patch back to an earlier message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To just before your Nth message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To just before the last rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>files or conversation (default: both)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reply was damaged on its way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a provider out, on a sandbox of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work on the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) restored</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Changes reverted · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind undone · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewound to before “%1” · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files rewound to before “%1” · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No checkpoint could be taken, so these changes cannot be rewound. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed and approved by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread works in a sandbox, and the file is not there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture may have at most %1. Scale it down, or drop it on the message box, which does that for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Despite its name, it is not a PNG, JPEG, GIF or WebP picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, these hunks cannot be kept apart. Keep or drop all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A checkpoint failed, so some changes are not known and stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn has no closing checkpoint, so edits of your own may be among these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A checkpoint has been pruned or is damaged, so some changes stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoints are turned off in the settings, so newer changes are not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These were too large to keep, or cannot be reached, and stay as they are: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thread has gone on meanwhile, so nothing was rewound. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thread&apos;s last turn has not ended. Stop it or resume it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thread in a sandbox cannot be forked, because two threads cannot share one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fork of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts with the first message, so it has not been asked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no free port for llama-server: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>llama-server is not on your PATH. It comes with llama.cpp: install that, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>llama-server ended with exit code %1 before it was ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>llama-server did not start. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no model file %1. It may have been moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a GGUF file, the only kind that llama-server runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the full path of a GGUF file, or the name of a model on Hugging Face, written as owner/model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlays do not work here, and the project holds more than the %1 that a preview would copy. Install bubblewrap 0.11 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier edit of %1 no longer fits that file, and will be shown again. The command can be previewed after that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed while the preview was running. Preview the command again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview reached its time limit, so these changes may be half done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 files)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, as Git&apos;s own or ignored by it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, as secret, special or too large to show: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command cannot be confined to %1, because that holds %2, where secrets are kept. Work in a project&apos;s own folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The AWS profile %1 needs the AWS CLI, version 2. Install it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The AWS CLI has no credentials for the profile %1 (%2). Try &quot;aws sso login&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its credentials are in the system keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its credentials come from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs credentials. Set %2, or save them in the window or with &quot;gatehouse auth set %3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was saved. %1 needs these, each as one word: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The credentials for %1 are not sent to &quot;%2&quot;, which is no https address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent a reply that Gatehouse does not understand. Check its address, or update Gatehouse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A limit of your %1 account is reached (%2). Wait, delete sandboxes that you no longer need, or raise the limit there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused the credentials (%2). Check them and their rights, or save others with &quot;gatehouse auth set %3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has failed (%2). Try again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 at %2 failed or broke off (%3). Check the network, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sandbox at %1, which bills your account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot replace a snapshot. Delete %2 first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot limit the network of one sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs at %1, and sees nothing of this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes no image here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stops an idle sandbox. Gatehouse deletes an expired one when it next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fixes the TTL when it creates a sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 allows whole hosts, and no single port. Leave the port out of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sandbox at %1 lasts %2 h at most. Choose a shorter TTL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daytona takes limits only with an image. A snapshot has its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command may still be running at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shell of the sandbox at %1 gave no whole answer. It needs sh, base64 and a writable /tmp. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 cannot be made at %2. Set another as working_dir in config.toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kubernetes refused the credentials (%1). Log in with kubectl, as a user who may manage pods and network policies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pod in your cluster, made by kubectl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A NetworkPolicy knows no host names, so a pod&apos;s network is off or open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pod reaches the cluster&apos;s API in spite of its NetworkPolicy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pod&apos;s NetworkPolicy cannot be tried out without timeout, and bash or nc, in its image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for an open network, or set trust_network_policy if you know that the cluster enforces such policies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox gave something else than it should: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the provider out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You rejected that, so nothing happened. A real model would read your note and try another way. Send any message to see the proposal again, or go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That could not be done here, so I am skipping the rest of this step. The reason:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I will read the script first. Reading needs no approval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That line has been changed already, so I will only run the script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cents lack a leading zero. This adds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cents lack a leading zero, and the first hunk adds it. Nobody asked for the second: drop that one, and approve the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You changed my proposal, and only your version was written. Next I will run the script. A command waits for you too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is written as you saw it. Next I will run the script. A command waits for you too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total now reads 7.05. Nothing was written or run before you had seen it. That is all for this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total still does not read 7.05. Send any message and I will look again, or go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I said that it was done, but Gatehouse ran the checks and they disagree. Back to work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I will read the script first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done. This time too, the checks have the last word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done! Everything works now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My script has no change that would meet the remaining criteria.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I have nothing left to change, so the checks decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deletes a file, but only in the sandbox, which has its own copy of the project and no network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the sandbox, `receipt.txt` is new and `basket.txt` is gone. The project itself has not changed: review the changes below, and bring back only those that you want.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank lines are skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comments are skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this step I work only on an accepted goal. Send `%1` and accept the criteria, or go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The receipt shows a total of 7.5, and it should be 7.05. Fix it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A basket may hold blank lines and comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the receipt to a file, and delete the basket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tour&apos;s model is a script, and can judge nothing. That takes a real model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am a script and cannot read your message, so I keep to this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your login shell, %1, took too long to start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your login shell, %1, did not tell its PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands may not find all of your tools. Mend its profile, or start Gatehouse from a terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your editor, %1, cannot be started. Correct it in Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That picture cannot be read. Save it as a PNG or JPEG file, and attach that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be attached, because it is gone or you may not read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large. A picture may have at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fork this thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to an earlier message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search threads, files and commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find in the conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what this thread changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text at its normal size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have dropped this change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your comment: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your comment on line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 changed from: %2, to: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 removed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 added: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes of white space alone are not marked, but they are still part of this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This deletes the folder and all that is listed above: %n file(s), %1 in all.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Name a provider, such as local.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model for new threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries of a failed request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode of new threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto applies once you have switched to it in a thread and accepted its terms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model that reviews in Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thread&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands that run unasked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In every project, headless runs included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contain commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They can write only in the project, and have no network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take checkpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes and rewind rest on them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days to keep checkpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MiB of checkpoints for each project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model that grades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For criteria that have no check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most gradings in a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider of new sandboxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds that a sandbox lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With 0, it stays until you delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolchains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folders that local sandboxes can read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appearance and language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text size, in percent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the conversation, diffs and files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changes when Gatehouse is next started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Desktop notifications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a thread in the background needs you, finishes or fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command that opens a file in its own window, such as code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatehouse&apos;s viewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See how it works on a sample project. That takes no model and no network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking a checkpoint of the project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind to before this message, or edit it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KEY</source>
        <comment>an API key</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <comment>waits for one</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accepted check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto (routine edit)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto (read-only Git)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a network</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <comment>when it expires</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not let every resource limit be chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a sentence</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You skipped these questions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>applied by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change is still missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This skips blank lines. I am scripted to forget the comments, and to say that I am done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A check disproved my “done”, so this skips comments as well. To see that check first, press Esc; Ctrl+R returns here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These secret or ignored files were changed or removed, and no checkpoint holds them: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not deleted, since the place that they would move to is left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command also changes the repository, as a commit or a stash does. Applying the files alone can lose work, so prefer to run it for real.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has expired, failed or been deleted at %1. Create another. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer the request for it, and may still make it. Gatehouse looks for it again when it next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NetworkPolicy %1 lets the pod connect out, so its network cannot be off. Use another namespace, or ask for an open network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox %1 was made at %2, and the settings now lead to %3. Change them back to reach or delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot %1 may be left at %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed, and not shown as text: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>And %n more file(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It keeps running in the background.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message is longer than 256 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is not JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is not a JSON-RPC message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatehouse has no method %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mcpServers must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the mcpServers needs a name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cwd must be the absolute path of a folder, and &quot;%1&quot; is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That thread works in %1, not in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An editor cannot go on with a thread that has a sandbox or the ci profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That thread keeps its own agent. Leave out -a to resume it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This session is still working. Cancel its prompt first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only option is &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no session &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this does has changed since you allowed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this thread, always allow %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The editor answered a permission request with none of its options, so the turn was stopped and nothing under review ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prompt cannot hold content of the type &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what is attached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither text nor a PNG, JPEG, GIF or WebP picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large for a model. Scale it down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt must be a list of content blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry %1 of %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier messages were summarised for the model, to make room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatehouse does not have %1. The manual&apos;s from-dcode.md says what to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used with --acp, where the editor chooses the folder and the thread, sends the prompts, and is asked about each action on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flags of a run, as in &quot;gatehouse [FLAGS] -n TEXT&quot;:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--interpreter-tools needs --interpreter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the tools, such as git/git_log or git/*, or all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would leave --mcp-config unused. Give one or the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MCP tools called unasked: &quot;git/git_log,db/*&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also use the servers in this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the project&apos;s servers, this once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start no server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a skill. See &quot;gatehouse skills list&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A goal is the first message, so leave out -s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As provider:model; more in auth --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve an editor by the Agent Client Protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merged into each request to the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop once the thread has cost this much</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this agent&apos;s memory and skills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with this skill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run this command first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the project&apos;s hooks unreviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --interpreter or --no-interpreter, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give all, or a list of tools, which may include safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no tool &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the agent run JavaScript (js_eval)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent %1 has no memory or subagents here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent %1 has no memory to copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the agent to reset, with --agent NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would reset the agent %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent %1 starts afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would set aside %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set aside as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project defines no subagent &quot;%1&quot;. See &quot;gatehouse agents show&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is trusted, for as long as it stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not trusted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent, which may be a new one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with a copy of that agent&apos;s memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw the trust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manage named agents, memory and subagents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the named agents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the memory and subagents here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set an agent&apos;s files aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust a subagent of this project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this agent, not the default one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skills: %1. Memory files: %2. Subagents: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: run &quot;gatehouse hooks trust&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no hooks. They go in .gatehouse/hooks.json or %1/hooks.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project in %1 has no hooks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trusted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not trusted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These run on this computer with all of your rights. Nothing was changed. To trust them:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not the fingerprint of the hooks as they are now. Run &quot;gatehouse hooks trust&quot; to see them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hook has run in this project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust them unseen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List and trust hooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List them; exits 1 if a file has an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the project&apos;s; then trust what was shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the project&apos;s from running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the latest runs in this project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No MCP server named %1 is defined here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SERVER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>COMMAND OR ADDRESS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No MCP servers were found. &quot;gatehouse mcp config&quot; says where they go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TOOL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CALLS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CLAIM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DESCRIPTION</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MCP server %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No MCP tools are on offer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this folder, %1/%2 now runs unasked until its definition changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no tool named %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not trusted in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls of %1 are reviewed again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is your own server, and needs no trust. Name one of its tools to trust that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is trusted in this project, for as long as this stays the same:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not trusted, and will not start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer disabled in your settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is disabled in every project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in at this address, in a browser on this computer:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed in to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed out of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List, trust and sign in to MCP servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the servers; starts none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start them and list their tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let a project&apos;s server start, or a tool run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in with a browser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget the sign-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the files that are read; the last wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no skills. Start one with &quot;gatehouse skills create NAME&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created %1. Fill it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deletes %1 for good. Add -f to go ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After &quot;trust&quot; comes list, add DIR, revoke DIR or clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not among the trusted folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List, create and delete skills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the skills, and name broken ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a skill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write an outline to fill in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a skill&apos;s folder for good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list, add, revoke or clear link targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those of this agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent was given %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s, %2 tokens in, %3 out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, about %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. To go on: gatehouse -r %2 -n TEXT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit codes: 0 completed or satisfied, 1 error, 2 usage error, 3 not satisfied,
4 blocked, 5 grader error, 124 a limit reached, 128+N stopped by signal N.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allowed by a hook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refused by a hook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hook: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hook asks for your decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calls of the MCP tool %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calls of the MCP tool %1, even if its definition changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calls of the MCP tool %1, until its definition changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compacted the context from about %1 to %2 tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compacted the context of %1 from about %2 to %3 tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by you, not told to the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a command of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number of US dollars, such as 2.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not NAME=value with straight, closed quotes, so the file is not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ignored. Set it in your shell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has more than %2 characters, so the file is not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has more than %2 dots, which no settings need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to compact yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your messages alone no longer fit the model&apos;s context. It keeps the first and the newest word for word, and has the others only as a summary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conversation could not be compacted. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compacting does not help: the instructions and tools alone take about %1 tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic compaction is off (context.auto_compact). Use /compact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers with nothing when it is asked for a summary. Try again, or set context.summary_model to another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not say how many tokens it used, so the cap on cost cannot be kept. Choose another model, or remove the cap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread has cost %1, and its cap is %2. To go on, use -r with a higher --max-cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread has cost %1, and its cap is %2. To go on, raise it with /cost DOLLARS, or as models.max_cost in config.toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price of %1 is unknown, so the cap on cost cannot be kept. Set &quot;input&quot; and &quot;output&quot; under [models.providers.%2.prices] in %3, or remove the cap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a sum above zero. Give US dollars, such as 2.50.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, or from a newer Gatehouse, so no project is trusted. Update Gatehouse, or move the file away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This JSON is nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON ends too early: a closing bracket or quotation mark is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON. Check the commas, brackets and quotation marks here and on the line before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the server and the tool, as in github/create_issue or github/*.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes no matcher. Leave it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matcher is not a valid regular expression: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This matcher never matches. The choices are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A matcher sees only the tool&apos;s name. Write %1, and let the hook look at its input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no tool. For all of that server&apos;s, write %1__.*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no tool &quot;%1&quot;. Did you mean %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trusted by flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not trusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hook needs a &quot;command&quot;, as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;argv&quot; must be a list of texts that starts with a program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not read here. The only condition is &quot;matcher&quot;, beside the list &quot;hooks&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A matcher is one text, such as &quot;Edit|Write&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only type of hook is &quot;command&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hooks cannot be &quot;async&quot;. Leave that out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;timeout&quot; must be a number of seconds above 0, without quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;hooks&quot; must be an object with a member for each event. The older list is not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The events belong in an object named &quot;hooks&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no event &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no event &quot;%1&quot;. Did you mean %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event takes a list, in square brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each entry of an event needs a list named &quot;hooks&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not read. Did you mean %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hook gave no reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In its answer, &quot;%1&quot; is misplaced or has no valid value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hook wants to change this call, which hooks cannot do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it printed is not one valid JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not end within %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It exited with code %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, or a script that it names, has changed since it was trusted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hook that should guard this cannot run. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 hook `%2` failed. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No objection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hooks in %1 are skipped: it, or a script that it names, has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hooks in %1 are skipped: they are not trusted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass --trust-project-hooks, or run &quot;gatehouse hooks trust&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review them with /hooks in the window, or &quot;gatehouse hooks trust&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until that is settled, the calls that it should guard are refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until that is settled, you are asked about the calls that it should guard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hook blocked the message: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Stop hook has sent the agent back %1 times, and is now passed over: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Stop hook sent the agent back: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hook blocked the compaction: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 hook ended the turn: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An action waits for your review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent has a question for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no reasoning effort &quot;%1&quot;. Use one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider %1 has no address. Give it on the setup page, in %2, or as &quot;base_url&quot; under [models.providers.%1] in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cut the prompt to about %2 tokens, so %3 did not see all of the conversation. Give the server a larger context.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not take the pictures in this thread, so it has been told that they are left out. To use them, choose a model that can see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not take the reasoning effort &quot;%2&quot;, so none is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not take the reasoning effort &quot;%2&quot;, so &quot;%3&quot; is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no such API (HTTP %2). Check the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server closed its stream.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server wants its messages sent to another host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer from %1 is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 broke off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server redirects to %1. If you trust that address, put it in &quot;url&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server refused the credentials (HTTP %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answered HTTP %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It says: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes again further down, and only the last is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A server&apos;s name may hold only letters, digits, _ and -.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A server is defined by an object, with a &quot;command&quot; or a &quot;url&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ignored. Did you mean &quot;%2&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, without quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a value that is not text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable %1 is not set. Set it, or give a default: ${%1:-default}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, as in [&quot;a&quot;, &quot;b&quot;].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, as in {&quot;NAME&quot;: &quot;value&quot;}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be stdio, http or sse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a &quot;command&quot; or a &quot;url&quot;, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;auth&quot; is for a server with a &quot;url&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the program&apos;s whole path, or a &quot;cwd&quot; for this one to start from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;url&quot; must be an address that starts with https:// or http://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header “%1” is not valid in HTTP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;auth&quot; can only be &quot;oauth&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;callbackPort&quot; must be a number from 1 to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give &quot;allowedTools&quot; or &quot;disabledTools&quot;, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Servers belong in an object named &quot;mcpServers&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file may define at most %1 servers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could run the project&apos;s code on this computer, which the profile does not allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the editor&apos;s settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs a sign-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has a fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its definition, or a file that it runs, has changed since you trusted it, so it was not started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It comes with the project, and starts only once you trust it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewed each time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Denied by a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule that you wrote still allows it. Remove that on the Rules page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has been turned off, or its definition has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The server was not ready within %n second(s). Raise mcp.start_timeout if it needs longer.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The server&apos;s answer held neither a result nor an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answered with error %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server speaks version “%1” of MCP, which Gatehouse does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server asked for further input, which Gatehouse cannot give it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pages of the server&apos;s answer to %1 never end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to the server was closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs only as an MCP task, which Gatehouse does not support.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MCP servers offer %1 tools, and some models refuse that many. Choose among them with &quot;allowedTools&quot;, or disable a server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s MCP server %1 is not trusted as it is now, so it was not started. Use &quot;gatehouse mcp trust %1&quot;, or --trust-project-mcp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MCP tool %1/%2 is left out. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server asks for a token that is meant for another address, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signing in would use “%1”, which is not a remote HTTPS address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 offers no sign-in. If it takes a key, put that in &quot;headers&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign-in service at %1 claims to be another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign-in service at %1 lacks PKCE, which MCP requires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port can be opened for the sign-in: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign-in was not finished in the browser within ten minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can close this page and go back to Gatehouse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign-in service does not let programs register. Register a client there, and give its &quot;clientId&quot; under &quot;oauth&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatehouse could not register. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The browser came back from another service than it was sent to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign-in was declined: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs on this computer, and has no sign-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has an Authorization header, which would be sent in place of a sign-in. Remove that first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign-in service gave no usable token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are not signed in to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server wants a sign-in. Use /mcp in the window, or run: gatehouse mcp login %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign-in service did not answer in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since you trusted the server, so it was not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its arguments belong in &quot;args&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it, or give its whole path in &quot;command&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no program “%1”. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server sent a message of more than 32 MiB, and was ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server ended with exit code %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not run in the project: give whole paths, or a &quot;cwd&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has ended the session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server takes no POST at this address (HTTP 405). If it speaks the older protocol, set &quot;type&quot; to &quot;sse&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The response held no answer. Check that &quot;url&quot; is that of an MCP server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its input schema does not describe an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its input schema is too large to send with every request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An agent cannot be named &quot;%1&quot;. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name an agent. Use letters, digits, spaces, hyphens and underscores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset an agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not text, or it is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change to memory needs a person&apos;s approval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note was not saved in %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user runs a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed by a hook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused by a hook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gave the sandbox an id that is not a plain name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox at %1 lost track of the command, so its outcome is unknown. It may have restarted, or its disk may be full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file must open with a line of ---, a name and a description, and another ---.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No second line of --- closes the front matter within %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No second line of --- closes the front matter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid YAML (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The front matter needs a line &quot;description: …&quot; that says what this is for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s subagent %1 is not trusted, and so not offered. Read %2, then run &quot;gatehouse agents trust %1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent %1 has no memory, skills or subagents yet. The agents are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name differs from the folder&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allowed-tools allows nothing: every action passes the gate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no skill &quot;%1&quot;. Did you mean %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no skill &quot;%1&quot;. See &quot;gatehouse skills list&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not in the skill&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Supporting files: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes the place of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A skill&apos;s name should be lower-case letters and digits, with single hyphens between them, and at most 64 characters long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The home folder is no project. Change to a project&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create a skill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has more rules than can be read. Shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a subagent with letters, digits, hyphens and underscores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tools is ignored: a subagent has the thread&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model is ignored: a project never chooses a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A subagent is defined in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed since it was trusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced by the project&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the startup command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The startup command did not run. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The startup command reached its time limit, and was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The startup command was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The startup command exited with code %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save to memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[--user] note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a skill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a named agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what fills the context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summarise to free the context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show background commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the reasoning effort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show tokens and cost, or set a cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dollars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manage MCP servers, skills and hooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manage MCP servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the skills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show and trust hooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running since %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It timed out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool schemas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search in this output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the new skill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent loads a skill when it fits, or when you type /skill:NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no skills yet. A skill is a folder with a SKILL.md, which tells the agent how to do one kind of task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New skill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For all of my projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory and subagents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A subfolder&apos;s AGENTS.md joins these when the agent first works there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no memory yet. Write an AGENTS.md, or type /remember and a note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It keeps running in the background after this turn, until it is stopped or Gatehouse closes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent asks to read %1.

If you approve, what it reads there, any keys and passwords included, is sent to the model&apos;s provider as part of this thread. Nothing is changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claims that it only reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These arguments go to the MCP server %1, outside any sandbox. Gatehouse cannot see what the server does with them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the server&apos;s words: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command that keeps running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MCP call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asked because of a hook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hook asks for your decision: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No reasoning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick and cheap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For hard problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the settings or the model have it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the settings have it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reasoning effort in this thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It applies from your next message. A model that lacks a level gets the nearest that it has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summarising the conversation to make room…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for MCP servers: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running a hook…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each agent has its own memory, skills and subagents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread keeps its agent. Choosing another starts a new thread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 opens no window. Use it with gatehouse, not gatehouse-desktop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw that trust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch it off in every project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch it on again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No folder outside a project is trusted for its skills to link to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatehouse is a coding agent that shows what will happen before it happens.
Usage:
  gatehouse [DIR] [FLAGS]           Open the window on DIR
  gatehouse [DIR] -n TEXT [FLAGS]   Run one task, typed or piped, with no window
  gatehouse COMMAND [--help]        Each help also lists related flags for runs
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must appear once, inside &quot;hooks&quot;. Put all of its entries in one list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project&apos;s hook cannot allow an action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its last output: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slowest and most expensive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no DIR, start one in the latest project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a script may call: safe, all or a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s answer to %1 is too long: the limit is %2 entries and 32 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than 10 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of an image, which is one line with no backslash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setup script %1 is larger than 1 MiB. Shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The links in %1 lead round in a circle, or are more than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run no script, whatever the settings say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandboxes need libarchive. Install it. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thread is still working. Quitting ends its commands; the conversation is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s) are still working. Quitting ends their commands; the conversations are kept.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Quitting ends the commands that are running in the background.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your unsaved edits of %1 will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop and quit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message takes at most %1 attachments. Left out: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule denies %1, so it is never called. Remove that on the Rules page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a link to %2, which is missing, so its settings are not in force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no profile &quot;%2&quot; on this computer. Add it, or correct params.profile in config.toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer in time. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in config.toml must be text in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in config.toml must be a user&apos;s number, without quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot do that. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By itself a script can only compute. Each call that it makes passes the gate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edits in a waiting review will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the model as &quot;provider:model&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no provider &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timeout of “%1” is longer than a week.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed, because no checkpoint could be taken to undo it with. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSL_CERT_FILE names %1, which is not an absolute path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSL_CERT_FILE names %1, which cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSL_CERT_FILE names %1, which holds no PEM certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quitting ends the startup command.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::ActionList</name>
    <message>
        <source>Merged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot come back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved with a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected with a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions to decide on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To restore</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::ActionPage</name>
    <message>
        <source>Files that this action touches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout of the diff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file changes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::AttachmentStrip</name>
    <message>
        <source>Attachments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message takes at most %1 attachments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::Attention</name>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended before it was done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs your review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has a question</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::BackgroundDialog</name>
    <message>
        <source>Background commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent has left no command running in this thread.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::BackgroundStrip</name>
    <message>
        <source>Background commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the output of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::ChangeDraft</name>
    <message>
        <source>Your earlier changes clash with what is proposed now. Edit the marked lines, or undo your changes to this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your earlier changes to this file could not be carried over.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::ChangesView</name>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export patch…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revert the dropped…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop files or hunks first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread has changed no file so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This turn left the files as they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) · +%1 −%2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::CodeEditor</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::CommandBox</name>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command to run in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[Stopped]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[Exit code %1]</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::CommandRunner</name>
    <message>
        <source>This thread starts with its first message. Send one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename this thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” will be stopped if it is running, and its conversation deleted for good. The changes that it made to your files stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this thread?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::Completer</name>
    <message>
        <source>Completions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file matches.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::Composer</name>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a message. @ for files, / for commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a change. @ for files, / for commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach files or pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a command after the !. To send this as a message, put a space before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run privately</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::ContextDialog</name>
    <message>
        <source>Context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions for the summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the summary must keep (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1 of %2 tokens are in use (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1 tokens are in use. The size of this model&apos;s context is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1 tokens, a summary replaces the older part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic compaction is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compacting keeps your messages, the goal, the to-do list and the transcript.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::CostDialog</name>
    <message>
        <source>Agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subagents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread has used no tokens yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tokens in and %2 out, at an unknown cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tokens in and %2 out, for about %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tokens in and %2 out, for %3 and an unknown sum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No price is known for %1. You can give one under [models.providers.%2.prices] in config.toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replies that came without a count of their tokens: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input includes what was cached and written to the cache. Prices are your own, or else list prices in US dollars as of %1, from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens and cost of each model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache writes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens and cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cap for this thread, in US dollars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From its next turn, and until Gatehouse closes, this thread stops once it has cost %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From its next turn, this thread has no cap on its cost.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::DecisionsPage</name>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret or large, and not kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show earlier ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as JSON Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such decision has been made. Each edit, command and request is listed here once it is decided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The content of that action was not kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n decision(s) to %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A hook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call that would have had no effect</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::DiffPane</name>
    <message numerus="yes">
        <source>%n unchanged line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::DiffTools</name>
    <message>
        <source>Comment on the marked line (C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text that will be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search in this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or close all folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore white space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrap long lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo my changes to this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search and view options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment on line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the agent. Leave it empty for no comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep hunk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop hunk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::DiffView</name>
    <message>
        <source>The text before the change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proposed text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More changes below</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) below</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) to read before approving</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::DraftCard</name>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed criteria wait for your review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Criteria wait for your review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The earlier ones stay in force until then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is graded against them until then.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::EncodingChip</name>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read this file as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the project&apos;s non-Unicode files as</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::ExhibitView</name>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hunk %1 of %2 · J / K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search in this file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::ExtensionsPage</name>
    <message>
        <source>Kinds of extension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::FileBrowser</name>
    <message>
        <source>There are more. Use the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more. Type more of the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file that is not ignored matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not available</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and all that it holds will be deleted for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will be deleted for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::FileListModel</name>
    <message>
        <source>In part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::FileTree</name>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::FileTreeModel</name>
    <message>
        <source>Modified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::FileViewer</name>
    <message>
        <source>The file on this computer is the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer → sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diff with local</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file to read or edit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a link to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is no longer there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, this file is too large to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a binary file of %1, with no text to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since you opened it, so it was not saved. Your edits are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Your edits are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the changed file?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the file as it is now to your version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you typed in %1 since it was last saved will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard your edits?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::FilesTab</name>
    <message>
        <source>Named agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in an editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“gatehouse doctor” names %n more.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Withdraw trust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No program opens %1. Choose an editor in the settings.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::FindBar</name>
    <message>
        <source>Previous match (Shift+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next match (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::GoalPanel</name>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the goal panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import, export and more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the objective…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import criteria…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export criteria…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export criteria</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import criteria</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objective</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::Header</name>
    <message>
        <source>Conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits and commands take place in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandbox %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits and commands take place in %1 of the sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::HelpDialog</name>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatehouse %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing a message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a shell command</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::HistoryActions</name>
    <message>
        <source>This thread starts with its first message. Send one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thread is still at work. Stop it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to before which message?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::HookFileCard</name>
    <message>
        <source>A guard cannot run, so you are asked about its calls in every mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust is also bound to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw trust</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::HooksTab</name>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hook has run in this project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Took</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hook is a command of yours that runs at set moments, such as before a tool. Put hooks in .gatehouse/hooks.json in the project, or in %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::ItemDraft</name>
    <message>
        <source>Previewing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Previewed: changes %n file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 hunks kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command or a subagent comes before this one, and the preview ran without what that will do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of these paths are protected, as they can run commands later or change how the agent behaves: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview is void, because a decision before it has changed. Preview the command again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previewed: changes no file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::ItemPage</name>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A preview has no network, sees nothing outside the project and finds secret files empty. So it cannot show network calls or effects elsewhere, and a real run can differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview&apos;s output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of the preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The real run gets no network, and can write only in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previewing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what it would change, on a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit code %1. Nothing written yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timed out. Nothing written yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::KeyList</name>
    <message>
        <source>Remove the key of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the key of %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its models stop working until you give another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::LlamaForm</name>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GGUF file, or owner/model on Hugging Face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start and save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a GGUF file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatehouse starts your llama-server when this model is needed, for this computer only, and ends it when you quit. Given a name, llama-server first downloads the model. It must be one that can call tools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting llama-server… %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading the model… %1 so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the model… %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is loaded. Sending it a short request…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::MainWindow</name>
    <message>
        <source>No keychain took the key, so it is saved in %1, which only you can read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::McpTab</name>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Definition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About the server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has logged nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This window was started with --no-mcp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No MCP server could be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An MCP server gives the agent more tools. Add yours to %1, or to the project&apos;s .mcp.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server wants you to sign in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw trust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No program opens %1. Choose an editor in the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking %1 where to sign in…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish signing in with your browser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No browser could be opened. Open the address in one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::McpToolsPane</name>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the server says about the tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust this tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this project its calls then run unasked, until its definition changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review its calls again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::ModeControl</name>
    <message>
        <source>Approval modes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual: you review each action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto: not in a sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto: a classifier reviews</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YOLO: nobody reviews…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Auto&apos;s classifier…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approval mode: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto is not available in a sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::ModeSwitcher</name>
    <message>
        <source>Auto is not available in a sandbox, so this thread is in Manual.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mode has not changed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write /auto, /auto model, /auto model PROVIDER:MODEL or /auto model clear.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::ModelForm</name>
    <message>
        <source>List models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the models, or type a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste your key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a key from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key in the keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key in a private file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of your deployment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::ModelPicker</name>
    <message>
        <source>Search models, or type provider:model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking your providers for their models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No list came from %1. The setup page shows why.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::NetworkField</name>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only these hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the hosts that the sandbox may reach.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::NetworkPane</name>
    <message>
        <source>Allowing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is allowed from now on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow the refused host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (a private address, which cannot be allowed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::NewSandboxDialog</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) to upload, %1:</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Left out:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setup script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is uploaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a setup script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is uploaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping, and deleting what was made</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::Notices</name>
    <message>
        <source>Run &quot;gatehouse config&quot; for the other warnings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::NotificationSender</name>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::Picker</name>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::PictureView</name>
    <message>
        <source>A picture of %1 × %2 pixels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::Preferences</name>
    <message>
        <source>Follow the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no theme &quot;%1&quot;. Use system, light or dark.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::Project</name>
    <message>
        <source>There is no folder %1. It may have been moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may not read %1. Check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a file. Open the folder that holds it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::ProjectChooser</name>
    <message>
        <source>Recent projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You see what will happen before it happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::PromptEditor</name>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::ProvidersDialog</name>
    <message>
        <source>Sandbox providers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Providers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying it out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save and test</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It answers, and has %n sandbox(es) of Gatehouse&apos;s.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::ReviewDialog</name>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent&apos;s words hold invisible characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Backspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest stays unreviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Enter, once every action has been shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Enter, once the change or the whole command has been shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n protected file(s) changed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %n action(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %n action(s) of %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Note for the agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve and go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run for real</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next file (%1 left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Apply %n file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Send the output only</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Approve %n hunk(s) and go on</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Approve %n hunk(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Note for the agent (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+R sets the preview aside, and runs the command on the project</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::ReviewPresenter</name>
    <message>
        <source>in the sandbox %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on this computer, with your permissions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::RewindDialog</name>
    <message>
        <source>Files and conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conversation only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revert these changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind to before “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the files as they are now to what they will be. Your own edits stay, and this can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have since edited the same lines of these, so they are left alone. Keeping one here loses your edit: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files stay as they are. The later messages leave the conversation.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::RuleEditor</name>
    <message>
        <source>On this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In sandboxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deny</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands that start with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly this command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits of ordinary source files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes to files that match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests to a host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All in a closed sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls of an MCP tool</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::RulesPage</name>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deny rules come first, and hold in every mode and in headless runs. No rule allows a secret file or a protected path. A rule about files judges the file tools, not commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thread “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deny</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no rules yet. “Always allow” in a review saves one, and you can deny things here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this deny rule?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will no longer stop %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::SandboxForm</name>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image or host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolchains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a toolchain folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory, MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying it out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be used now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 profile needs a closed network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not available</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None. A new name makes one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folders to show read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, or type 30m, 2h or 7d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::SandboxHub</name>
    <message>
        <source>The sandbox is gone. Your unsaved edits, and any patch of its work, are in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its unreviewed changes are saved as a patch first. All else in it is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was made elsewhere, so it is only taken off this list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it without a patch?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it off the list?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may go on running.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::SandboxSession</name>
    <message numerus="yes">
        <source>Copied %n file(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n more.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought back %n change(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Check the %n file(s) with a conflict.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Review changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Review %n change(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Wait for this to end, or cancel it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox has no changes that the project lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing with the upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes from the sandbox %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only what you approve is written to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the approved changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of the same name will be replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uploading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has arrived. Drag it again to drop it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::SandboxView</name>
    <message>
        <source>Setup log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread, snapshot, extend or delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was uploaded or set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a thread in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extend…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download %1 into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new sandbox can now start from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking the snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It expires %1. Make that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lasts until %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::SandboxesPage</name>
    <message>
        <source>Sandboxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Providers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach by ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Its provider no longer runs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was left half made or half deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is being made ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a sandbox, the agent works on a copy of the project, and you review what comes back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::SettingField</name>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable %1 sets this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry has a comma, so change this list in config.toml.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::SettingsPage</name>
    <message>
        <source>These are saved in %1, which has more. Your comments there are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::SetupPage</name>
    <message>
        <source>Found on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test and save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for running servers and for keys…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No running server and no key. Start a server such as Ollama, or enter a key or an address below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking for the list of models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answers but lists no model. Load one there, or type its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Found %n model(s). Choose one that can call tools.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Sending %1 a short request. A local model may have to load first…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It answers. Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a model on this computer or a hosted service. Your messages, and the files that the agent reads, go only to the one that you choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service or server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start llama-server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the model runs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::SetupReview</name>
    <message>
        <source>Setup script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no setup script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send %1, which looks secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network is open while this runs, and limited afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::Sidebar</name>
    <message>
        <source>New thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading threads…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The threads cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No threads yet. Your first message starts one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::SourceEditor</name>
    <message>
        <source>The file&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::StartupPanel</name>
    <message>
        <source>The startup command is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The startup command has finished. The agent does not see its output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::ThreadListView</name>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::ThreadPage</name>
    <message>
        <source>What should change in %1?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::ThreadPlace</name>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work in a sandbox…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread no longer works in the sandbox %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work is in the sandbox. Nothing reaches the project until you review it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread&apos;s sandbox, %1, is gone. Nothing runs on this computer in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread works only in a sandbox, and has none yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New sandbox…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::TourBar</name>
    <message>
        <source>Back to the conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scripted model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replies are written in advance. The reviews, the checks and the sandbox are real, and work on a scratch copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step 1 of 3: see it before it happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s replies are scripted; all else is real, on a scratch copy of a sample project. Press Enter to send the message, then approve, trim or reject what the agent proposes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step 2 of 3: “done” is proven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Enter to set the goal, then accept its criteria in the panel. Whenever the agent says that it is done, Gatehouse runs their checks and sends it back if one fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step 3 of 3: work in a sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a sandbox the agent works on a copy, and nothing reaches the project until you review it. Press Enter to send the message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::TourWindow</name>
    <message>
        <source>Tour with a scripted model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying the sample project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making a sandbox…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step is skipped, because no sandbox can be made on this computer. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scripted model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not part of the tour. Leave the tour to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removing the sample project…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::TranscriptModel</name>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn reached its step limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working in the sandbox %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox was refused a connection to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>retry %1 of %2…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting for the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>writing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the skill %1, from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the conventions in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 hook says: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::TranscriptPane</name>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread could not be loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the thread…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::TrustBanner</name>
    <message>
        <source>hooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n MCP server(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n subagent(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Something that you trusted in this project has changed. Off until you review: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project brings %1. What you have not trusted stays off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::TrustDialog</name>
    <message>
        <source>MCP server %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hooks in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subagent %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatehouse would start this program with all of your rights, or connect to this address, from this computer and outside any sandbox. What the program loads in turn is not covered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These commands would run by themselves, on this computer, with all of your rights and outside any sandbox. The project&apos;s scripts that they name follow; what those load in turn is not covered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent could hand work to a subagent with these instructions. Its actions would be reviewed like the agent&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust what this project brings?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Don&apos;t trust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What would be trusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust ends as soon as any of this changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This has changed since you trusted it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you do not trust it, none of its hooks guard the agent&apos;s calls any longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds invisible characters, which are spelt out here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::UsageMeter</name>
    <message>
        <source>This thread has sent %1 tokens, %2 of them cached, and received %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% of context · %2 tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conversation fills %1 of the model&apos;s %2 tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of this model&apos;s context is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1M</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::WaitingList</name>
    <message>
        <source>Waiting messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n earlier message(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Take this message back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for the next step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::YoloBanner</name>
    <message>
        <source>YOLO: this thread&apos;s commands and edits run with no review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to Manual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::goal::CriteriaList</name>
    <message>
        <source>Criteria</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add criterion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a criterion, Enter edits and T tries its check.
Drag it to move it, or use Alt+Up and Alt+Down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::goal::CriterionForm</name>
    <message>
        <source>Criterion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What must be true?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: the model judges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check: a command that must exit with 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protected files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout in seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protected file or pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a file, or tests/**</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::goal::CriterionRow</name>
    <message>
        <source>Try the check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output and history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy with evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty: say what must be true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not graded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::goal::Evidence</name>
    <message>
        <source>Review the changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tried: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judged by the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judged %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tampered: %1 changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 protected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody could observe this. Say what to look for, or add a check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed before any work, so it can only show that nothing broke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed from</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::goal::GoalFooter</name>
    <message>
        <source>What should change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What should change?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redraft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept these criteria for the next turn only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafting starts at the agent&apos;s next step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the project to draft criteria…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These criteria wait for the agent&apos;s current work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you asked for waits for the work under way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you asked to change is kept, for another attempt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replaces the criteria accepted before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You approve %n command(s) shown above, to run without asking.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard this draft?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its criteria are lost, with your edits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear these criteria?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal, any rubric and their results are removed from this thread, and work on them stops. Your files stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::goal::GoalHeading</name>
    <message>
        <source>Changed from: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not graded yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iteration %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::goal::GoalStart</name>
    <message>
        <source>The agent drafts criteria for your review, then works until they are proven.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What should be true in the end?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft criteria</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a rubric yourself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a rubric file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a goal</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::goal::GraderSettings</name>
    <message>
        <source>Use the thread&apos;s model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n iteration(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Another number…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iteration limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thread&apos;s model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grader: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iteration limit: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::goal::ProjectIndex</name>
    <message>
        <source>No program is set up to open %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::transcript::Finder</name>
    <message>
        <source>Find in the conversation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::transcript::QuestionForm</name>
    <message>
        <source>This question needs an answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or in your own words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions from the agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::transcript::ReviewCard</name>
    <message numerus="yes">
        <source>%n protected file(s) changed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>1 action waits for your review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 actions wait for your review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n command(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n web request(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n subagent(s) to start</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>asked by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) to read</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n MCP call(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::transcript::TodoList</name>
    <message>
        <source>To do: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In progress: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps of the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the steps</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gatehouse::transcript::TranscriptView</name>
    <message>
        <source>Jump to latest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy link address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy message as Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No program is set up to open this. Its context menu can copy it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open with the default program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind, edit and resend…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fork from here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
