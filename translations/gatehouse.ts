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
        <source>This version of Gatehouse does not have %1.</source>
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
        <source>The model, as provider:model</source>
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
</context>
</TS>
