<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Gatehouse</name>
    <message>
        <source>There is no flag %1.</source>
        <translation>没有 %1 这个选项。</translation>
    </message>
    <message>
        <source>%1 needs a value: %2 %3.</source>
        <translation>%1 需要一个值：%2 %3。</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 不接受值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>%1 is for headless runs. Give a task with -n TEXT, or pipe one in.</source>
        <translation>%1 仅用于无界面运行。请用 -n TEXT 或管道给出任务。</translation>
    </message>
    <message>
        <source>--goal is for the window, where a person reviews the criteria. Give a headless run its criteria with --rubric TEXT or --rubric @FILE.</source>
        <translation>--goal 仅用于窗口，因为验收标准要由人来审查。无界面运行请用 --rubric TEXT 或 --rubric @FILE 给出标准。</translation>
    </message>
    <message>
        <source>%1 is for the window. A headless run takes its task from -n TEXT.</source>
        <translation>%1 仅用于窗口。无界面运行通过 -n TEXT 接收任务。</translation>
    </message>
    <message>
        <source>%1 is for the window. A headless run never asks: it does only what -S and --allow-fs-tools allow.</source>
        <translation>%1 仅用于窗口。无界面运行从不询问，只做 -S 和 --allow-fs-tools 允许的事。</translation>
    </message>
    <message>
        <source>There is a word too many: &quot;%1&quot;. Give one folder at most, and put a task in quotes after -n or -m.</source>
        <translation>多了一个参数：“%1”。最多只能指定一个文件夹，任务请加引号写在 -n 或 -m 之后。</translation>
    </message>
    <message>
        <source>%1 is a file. Give the folder that holds it.</source>
        <translation>%1 是文件。请指定它所在的文件夹。</translation>
    </message>
    <message>
        <source>There is no folder &quot;%1&quot;.</source>
        <translation>文件夹“%1”不存在。</translation>
    </message>
    <message>
        <source>%1 has no thread to resume. Leave out -r to start one.</source>
        <translation>%1 没有可继续的会话。去掉 -r 即可新建会话。</translation>
    </message>
    <message>
        <source>The command is written &quot;gatehouse grade --rubric TEXT|@FILE&quot;, and grades the current folder. See --help.</source>
        <translation>此命令的写法是“gatehouse grade --rubric TEXT|@FILE”，用于评判当前文件夹。详见 --help。</translation>
    </message>
    <message>
        <source>%1 needs --rubric, or -r for a thread with a goal.</source>
        <translation>%1 需要 --rubric，或用 -r 继续一个带目标的会话。</translation>
    </message>
    <message>
        <source>Flags:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Window only:</source>
        <translation>仅用于窗口：</translation>
    </message>
    <message>
        <source>Headless only:</source>
        <translation>仅用于无界面运行：</translation>
    </message>
    <message>
        <source>Flags of a run, as in &quot;gatehouse --sandbox -n TEXT&quot;:</source>
        <translation>运行时的选项，例如“gatehouse --sandbox -n TEXT”：</translation>
    </message>
    <message>
        <source>The current folder no longer exists. Change to another.</source>
        <translation>当前文件夹已不存在。请切换到其他文件夹。</translation>
    </message>
    <message>
        <source>That thread works in %1, not in %2. Leave out the folder to resume it.</source>
        <translation>该会话在 %1 中工作，而不是 %2。去掉文件夹参数即可继续。</translation>
    </message>
    <message>
        <source>That thread keeps its profile, %1. Leave out --profile to resume it.</source>
        <translation>该会话沿用原有的预设 %1。去掉 --profile 即可继续。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>你是指 %1 吗？</translation>
    </message>
    <message>
        <source>Name a model, as provider:model.</source>
        <translation>请按 provider:model 的格式指定模型。</translation>
    </message>
    <message>
        <source>The rubric is empty. Give criteria as text, or a file as @FILE.</source>
        <translation>验收清单为空。请直接写出标准，或用 @FILE 指定文件。</translation>
    </message>
    <message>
        <source>Name a commit, such as origin/main.</source>
        <translation>请指定一个提交，例如 origin/main。</translation>
    </message>
    <message>
        <source>The objective is empty. Say what should be achieved.</source>
        <translation>目标描述为空。请说明要达成什么。</translation>
    </message>
    <message>
        <source>A goal is the first message, so leave out -m.</source>
        <translation>目标本身就是第一条消息，请去掉 -m。</translation>
    </message>
    <message>
        <source>A goal is for the window, and the --rubric flags are for headless runs. Give one or the other.</source>
        <translation>目标用于窗口，--rubric 系列选项用于无界面运行。两者只能选一个。</translation>
    </message>
    <message>
        <source>A thread has one mode. Give -y or --yolo, not both.</source>
        <translation>一个会话只有一种模式。-y 和 --yolo 只能选一个。</translation>
    </message>
    <message>
        <source>Auto is not available in a sandbox. Leave this flag out.</source>
        <translation>沙箱中不能使用自动模式。请去掉此选项。</translation>
    </message>
    <message>
        <source>It is for commands on this computer. A sandbox needs none.</source>
        <translation>它针对本机上的命令，沙箱不需要。</translation>
    </message>
    <message>
        <source>&quot;all&quot; cannot be mixed with names. Give one or the other.</source>
        <translation>“all”不能与具体名称混用。两者只能选一个。</translation>
    </message>
    <message>
        <source>There is no tool &quot;%1&quot;. The tools are %2.</source>
        <translation>没有“%1”这个工具。可用的工具有 %2。</translation>
    </message>
    <message>
        <source>The list must include read_file.</source>
        <translation>列表中必须包含 read_file。</translation>
    </message>
    <message>
        <source>Name the hosts, such as docs.python.org, or all.</source>
        <translation>请指定主机（如 docs.python.org），或写 all。</translation>
    </message>
    <message>
        <source>Go on with a thread (default: DIR&apos;s newest)</source>
        <translation>继续会话（默认：DIR 中最新的）</translation>
    </message>
    <message>
        <source>Commands that run unasked: &quot;ls,git status&quot;</source>
        <translation>免询问的命令：&quot;ls,git status&quot;</translation>
    </message>
    <message>
        <source>Offer only these tools: &quot;read_file,grep&quot;</source>
        <translation>只提供这些工具：&quot;read_file,grep&quot;</translation>
    </message>
    <message>
        <source>Hosts reached unasked: &quot;a.org,*.b.io&quot;</source>
        <translation>免询问的主机：&quot;a.org,*.b.io&quot;</translation>
    </message>
    <message>
        <source>Commands write only in DIR, with no network</source>
        <translation>命令只能写入 DIR，且不能联网</translation>
    </message>
    <message>
        <source>Retries of a failed model request</source>
        <translation>模型请求失败后的重试次数</translation>
    </message>
    <message>
        <source>The most steps in one turn</source>
        <translation>每轮的最大步数</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Send this first message at once</source>
        <translation>立即发送这条消息作为开头</translation>
    </message>
    <message>
        <source>Draft criteria for this objective, for review</source>
        <translation>为此目标起草验收标准，供你审查</translation>
    </message>
    <message>
        <source>Start in Auto: a classifier reviews actions</source>
        <translation>以自动模式启动：由分类器审查操作</translation>
    </message>
    <message>
        <source>Start in YOLO: nobody reviews actions</source>
        <translation>以 YOLO 模式启动：操作无人审查</translation>
    </message>
    <message>
        <source>The model that reviews in Auto</source>
        <translation>自动模式下负责审查的模型</translation>
    </message>
    <message>
        <source>Run this task, after any piped text, and exit</source>
        <translation>运行此任务（接在管道文本之后）并退出</translation>
    </message>
    <message>
        <source>Wait for piped text, however long it takes</source>
        <translation>一直等待管道输入，不限时长</translation>
    </message>
    <message>
        <source>Print no progress, only warnings and errors</source>
        <translation>不显示进度，只显示警告和错误</translation>
    </message>
    <message>
        <source>Hold the agent&apos;s text until the end</source>
        <translation>等到结束时才输出智能体的文本</translation>
    </message>
    <message>
        <source>Print events, one JSON object a line</source>
        <translation>输出事件，每行一个 JSON 对象</translation>
    </message>
    <message>
        <source>Stop after this long, and exit 124</source>
        <translation>超过此时长即停止，退出码为 124</translation>
    </message>
    <message>
        <source>Stop after N model calls, and exit 124</source>
        <translation>调用模型 N 次后停止，退出码为 124</translation>
    </message>
    <message>
        <source>Criteria that must all be met to exit 0</source>
        <translation>验收标准，全部达成时退出码才为 0</translation>
    </message>
    <message>
        <source>The model for criteria that have no check</source>
        <translation>评判无检查命令的标准所用的模型</translation>
    </message>
    <message>
        <source>The most gradings (default: 5)</source>
        <translation>最多评判次数（默认：5）</translation>
    </message>
    <message>
        <source>Trust the rubric and tests of this commit</source>
        <translation>以此提交中的验收清单和测试为准</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>值为空。</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;. The profiles are %2.</source>
        <translation>没有“%1”这个预设。可用的预设有 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of an ordinary file.</source>
        <translation>“%1”不是普通文件的名称。</translation>
    </message>
    <message>
        <source>%1 is not a folder that you can write to.</source>
        <translation>%1 不是你可以写入的文件夹。</translation>
    </message>
    <message>
        <source>trusted, untrusted, isolated, read-only or ci</source>
        <translation>trusted、untrusted、isolated、read-only 或 ci</translation>
    </message>
    <message>
        <source>Work in a sandbox; more in sandbox --help</source>
        <translation>在沙箱中工作；详见 sandbox --help</translation>
    </message>
    <message>
        <source>Work in this one, and leave it running</source>
        <translation>在此沙箱中工作，结束后保持运行</translation>
    </message>
    <message>
        <source>Copy the project into it</source>
        <translation>把项目复制到沙箱中</translation>
    </message>
    <message>
        <source>Run this script in it first</source>
        <translation>先在沙箱中运行此脚本</translation>
    </message>
    <message>
        <source>off (default), open, or &quot;pypi,example.com&quot;</source>
        <translation>off（默认）、open 或 &quot;pypi,example.com&quot;</translation>
    </message>
    <message>
        <source>Delete it after 90s, 30m, 2h or 7d</source>
        <translation>到期后删除，如 90s、30m、2h 或 7d</translation>
    </message>
    <message>
        <source>Start from this snapshot, or make it</source>
        <translation>从此快照启动，没有则创建</translation>
    </message>
    <message>
        <source>Wait this long for it (default: 180s)</source>
        <translation>等待沙箱就绪的时长（默认：180s）</translation>
    </message>
    <message>
        <source>Write the sandbox&apos;s changes, for git apply</source>
        <translation>写出沙箱中的更改，供 git apply 使用</translation>
    </message>
    <message>
        <source>%1 needs a sandbox, and --sandbox none asks for none.</source>
        <translation>%1 需要沙箱，而 --sandbox none 表示不用沙箱。</translation>
    </message>
    <message>
        <source>%1 needs --sandbox or --sandbox-id.</source>
        <translation>%1 需要 --sandbox 或 --sandbox-id。</translation>
    </message>
    <message>
        <source>The ci profile is for headless runs. Give a task with -n TEXT.</source>
        <translation>ci 预设仅用于无界面运行。请用 -n TEXT 给出任务。</translation>
    </message>
    <message>
        <source>--timeout or --max-turns</source>
        <translation>--timeout 或 --max-turns</translation>
    </message>
    <message>
        <source>The ci profile does not start without: %1.</source>
        <translation>ci 预设缺少以下选项，无法启动：%1。</translation>
    </message>
    <message>
        <source>--sandbox-patch needs a sandbox, and that thread has none.</source>
        <translation>--sandbox-patch 需要沙箱，而该会话没有沙箱。</translation>
    </message>
    <message>
        <source>That thread works in a sandbox, and never on this computer.</source>
        <translation>该会话只在沙箱中工作，不会在本机上运行。</translation>
    </message>
    <message>
        <source>That thread has the sandbox %1. Leave out --sandbox to go on there, or delete it first: gatehouse sandbox rm %1</source>
        <translation>该会话已有沙箱 %1。去掉 --sandbox 即可在其中继续，或先删除它：gatehouse sandbox rm %1</translation>
    </message>
    <message>
        <source>%1 (not shown): </source>
        <translation>%1（输入不显示）：</translation>
    </message>
    <message>
        <source>--base-url: a sandbox provider&apos;s address is url, among its params in config.toml.</source>
        <translation>--base-url：沙箱提供方的地址是 config.toml 中其 params 下的 url。</translation>
    </message>
    <message>
        <source>PROVIDER</source>
        <translation>提供方</translation>
    </message>
    <message>
        <source>KEY</source>
        <translation>键</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>--from-env needs the name, without $, of a variable that is set.</source>
        <translation>--from-env 需要一个已设置的变量名，不带 $。</translation>
    </message>
    <message>
        <source>Key for %1 (not shown): </source>
        <translation>%1 的密钥（输入不显示）：</translation>
    </message>
    <message>
        <source>No key was given, so nothing was saved.</source>
        <translation>没有输入密钥，未保存任何内容。</translation>
    </message>
    <message>
        <source>While %1 is set, it is used in place of the saved key.</source>
        <translation>只要设置了 %1，就会用它代替已保存的密钥。</translation>
    </message>
    <message>
        <source>--base-url: Tavily&apos;s address is the setting web.tavily_url.</source>
        <translation>--base-url：Tavily 的地址由设置项 web.tavily_url 指定。</translation>
    </message>
    <message>
        <source>Removed the saved key of %1.</source>
        <translation>已移除 %1 的已存密钥。</translation>
    </message>
    <message>
        <source>Take it from this variable, or the usual one</source>
        <translation>从此变量读取，省略则用常用的变量</translation>
    </message>
    <message>
        <source>Save the server&apos;s address with it</source>
        <translation>同时保存服务器地址</translation>
    </message>
    <message>
        <source>Save and remove API keys</source>
        <translation>保存和移除 API 密钥</translation>
    </message>
    <message>
        <source>Say where each provider&apos;s key comes from</source>
        <translation>显示各提供方密钥的来源</translation>
    </message>
    <message>
        <source>The same for one; exits 1 if it lacks its key</source>
        <translation>只看一个提供方；缺少密钥时退出码为 1</translation>
    </message>
    <message>
        <source>Save a key, typed unseen or piped in</source>
        <translation>保存密钥，可隐藏输入或通过管道传入</translation>
    </message>
    <message>
        <source>Forget a saved key</source>
        <translation>移除已保存的密钥</translation>
    </message>
    <message>
        <source>Print the path of the list of saved keys</source>
        <translation>显示已存密钥列表的路径</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>值</translation>
    </message>
    <message>
        <source>SOURCE</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>There is no setting %1. &quot;gatehouse config&quot; lists them.</source>
        <translation>没有 %1 这个设置项。可用“gatehouse config”列出全部设置项。</translation>
    </message>
    <message>
        <source>Until this file exists, %1 is read.</source>
        <translation>此文件存在之前，将读取 %1。</translation>
    </message>
    <message>
        <source>Show the settings and where each comes from</source>
        <translation>显示各项设置及其来源</translation>
    </message>
    <message>
        <source>List every value in force, with its source</source>
        <translation>列出所有生效的值及其来源</translation>
    </message>
    <message>
        <source>Print one value</source>
        <translation>显示一个值</translation>
    </message>
    <message>
        <source>Print the path of config.toml</source>
        <translation>显示 config.toml 的路径</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>输出一个 JSON 对象</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>After &quot;%1&quot; comes one of: %2.</source>
        <translation>“%1”之后应为以下之一：%2。</translation>
    </message>
    <message>
        <source>The command is written &quot;%1&quot;. See --help.</source>
        <translation>此命令的写法是“%1”。详见 --help。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>Defaults, as there is no %1.</source>
        <translation>%1 不存在，使用默认值。</translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s) in %1</source>
        <translation>
            <numerusform>%1 中有 %n 个会话</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 offers the model.</source>
        <translation>%1 提供此模型。</translation>
    </message>
    <message>
        <source>%1 answers, but does not list %2.</source>
        <translation>%1 有响应，但没有列出 %2。</translation>
    </message>
    <message>
        <source>%1 is running: try -M %2.</source>
        <translation>%1 正在运行：可以试试 -M %2。</translation>
    </message>
    <message>
        <source>Mend the failure above first.</source>
        <translation>请先解决上面的问题。</translation>
    </message>
    <message>
        <source>%1 is not on PATH. Install the package %2.</source>
        <translation>PATH 中没有 %1。请安装软件包 %2。</translation>
    </message>
    <message>
        <source>The log is %1.</source>
        <translation>日志位于 %1。</translation>
    </message>
    <message>
        <source>Check this model, not the configured one</source>
        <translation>检查此模型，而不是已配置的模型</translation>
    </message>
    <message>
        <source>Check the set-up and say how to mend it</source>
        <translation>检查配置并给出修复方法</translation>
    </message>
    <message>
        <source>Run every check; exits 1 if one fails</source>
        <translation>运行全部检查；有失败时退出码为 1</translation>
    </message>
    <message>
        <source>Grade the current folder against a rubric, with no agent turn.

Usage:
  gatehouse grade --rubric TEXT|@FILE [FLAGS]
</source>
        <translation>按验收清单评判当前文件夹，不运行智能体。

用法：
  gatehouse grade --rubric TEXT|@FILE [FLAGS]
</translation>
    </message>
    <message>
        <source>Exit codes: 0 satisfied, 1 error, 2 usage error, 3 not satisfied,
5 grader error, 124 time limit, 128+N stopped by signal N.
</source>
        <translation>退出码：0 已达标，1 出错，2 用法错误，3 未达标，
5 评判出错，124 超时，128+N 被信号 N 终止。
</translation>
    </message>
    <message>
        <source>Grade this folder against a rubric</source>
        <translation>按验收清单评判此文件夹</translation>
    </message>
    <message>
        <source>From the variable %1.</source>
        <translation>来自变量 %1。</translation>
    </message>
    <message>
        <source>Saved in the system keychain.</source>
        <translation>保存在系统密钥环中。</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>保存在 %1 中。</translation>
    </message>
    <message>
        <source>None, and the server may need none.</source>
        <translation>无，该服务器可能不需要密钥。</translation>
    </message>
    <message>
        <source>None. Run &quot;gatehouse auth set %1&quot;.</source>
        <translation>无。请运行“gatehouse auth set %1”。</translation>
    </message>
    <message>
        <source>None. Set %1, or run &quot;gatehouse auth set %2&quot;.</source>
        <translation>无。请设置 %1，或运行“gatehouse auth set %2”。</translation>
    </message>
    <message>
        <source>--mode is manual, auto or headless.</source>
        <translation>--mode 只能是 manual、auto 或 headless。</translation>
    </message>
    <message>
        <source>Name the tool with --tool, and give its arguments with --args.</source>
        <translation>请用 --tool 指定工具，用 --args 给出参数。</translation>
    </message>
    <message>
        <source>manual (default), auto or headless</source>
        <translation>manual（默认）、auto 或 headless</translation>
    </message>
    <message>
        <source>The tool that is called</source>
        <translation>被调用的工具</translation>
    </message>
    <message>
        <source>Its arguments</source>
        <translation>工具的参数</translation>
    </message>
    <message>
        <source>As for a run</source>
        <translation>与运行时相同</translation>
    </message>
    <message>
        <source>Ask what the gate would do with a call</source>
        <translation>查询关卡会如何处理某次调用</translation>
    </message>
    <message>
        <source>Print the verdict and its rule; runs nothing</source>
        <translation>显示裁定及所依据的规则；不执行任何操作</translation>
    </message>
    <message numerus="yes">
        <source>%n path(s) would change. A preview has no network, and sees nothing outside the project.</source>
        <translation>
            <numerusform>将更改 %n 个路径。预览不能联网，也看不到项目之外的内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>End the command after this long (default: 120)</source>
        <translation>超过此时长即结束命令（默认：120）</translation>
    </message>
    <message>
        <source>Print what a command would change, as a patch</source>
        <translation>以补丁形式显示命令将造成的更改</translation>
    </message>
    <message>
        <source>Run it on an overlay; exits with its code</source>
        <translation>在叠加层上运行；沿用命令的退出码</translation>
    </message>
    <message>
        <source>Give --turn N, or --undo.</source>
        <translation>请指定 --turn N 或 --undo。</translation>
    </message>
    <message>
        <source>This thread has no rewind to undo.</source>
        <translation>此会话没有可撤销的回退。</translation>
    </message>
    <message numerus="yes">
        <source>--turn: This thread has only %n message(s) of yours.</source>
        <translation>
            <numerusform>--turn：你在此会话中只发过 %n 条消息。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is left alone: you have since edited the same lines.</source>
        <translation>%1 保持原样：你后来编辑过相同的行。</translation>
    </message>
    <message>
        <source>--only is either files or conversation.</source>
        <translation>--only 只能是 files 或 conversation。</translation>
    </message>
    <message>
        <source>Nothing was changed. Add --yes to rewind.</source>
        <translation>未做任何更改。加上 --yes 才会回退。</translation>
    </message>
    <message>
        <source>Print the patch back to an earlier message</source>
        <translation>显示回退到较早消息的补丁</translation>
    </message>
    <message>
        <source>To just before your Nth message</source>
        <translation>回到你的第 N 条消息之前</translation>
    </message>
    <message>
        <source>To just before the last rewind</source>
        <translation>回到上一次回退之前</translation>
    </message>
    <message>
        <source>files or conversation (default: both)</source>
        <translation>files 或 conversation（默认：两者）</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>实际执行</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>UPDATED</source>
        <translation>更新时间</translation>
    </message>
    <message>
        <source>TITLE</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>There are no threads.</source>
        <translation>没有会话。</translation>
    </message>
    <message>
        <source>--sort: The order is either updated or created.</source>
        <translation>--sort：排序方式只能是 updated 或 created。</translation>
    </message>
    <message>
        <source>Would delete thread %1: %2</source>
        <translation>将删除会话 %1：%2</translation>
    </message>
    <message>
        <source>Deleted thread %1: %2</source>
        <translation>已删除会话 %1：%2</translation>
    </message>
    <message>
        <source>How many (default: 20)</source>
        <translation>数量（默认：20）</translation>
    </message>
    <message>
        <source>Only those of DIR, or of this folder</source>
        <translation>只列出 DIR 或当前文件夹的会话</translation>
    </message>
    <message>
        <source>updated (default) or created</source>
        <translation>updated（默认）或 created</translation>
    </message>
    <message>
        <source>Only say which</source>
        <translation>只显示将删除哪个</translation>
    </message>
    <message>
        <source>List, read, export and delete stored threads</source>
        <translation>列出、查看、导出和删除已保存的会话</translation>
    </message>
    <message>
        <source>List threads, newest first</source>
        <translation>列出会话，最新的在前</translation>
    </message>
    <message>
        <source>Print the conversation</source>
        <translation>显示对话</translation>
    </message>
    <message>
        <source>Print all of it as Markdown, or with --json</source>
        <translation>以 Markdown 输出全部内容，或用 --json</translation>
    </message>
    <message>
        <source>Delete a thread for good</source>
        <translation>永久删除会话</translation>
    </message>
    <message>
        <source>The window cannot open on this display. Check DISPLAY or WAYLAND_DISPLAY, or work without a window: gatehouse -n TEXT</source>
        <translation>无法在此显示器上打开窗口。请检查 DISPLAY 或 WAYLAND_DISPLAY，或不用窗口运行：gatehouse -n TEXT</translation>
    </message>
    <message>
        <source>Usage: gatehouse-desktop [DIR] [FLAGS]</source>
        <translation>用法：gatehouse-desktop [DIR] [FLAGS]</translation>
    </message>
    <message>
        <source>the reply was damaged on its way</source>
        <translation>回复在传输途中损坏</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>The run ended before its work was finished.</source>
        <translation>运行已结束，但工作尚未完成。</translation>
    </message>
    <message>
        <source>This thread has no goal or rubric in force, so nothing is graded. Add --rubric.</source>
        <translation>此会话没有生效的目标或验收清单，因此不做评判。请加上 --rubric。</translation>
    </message>
    <message>
        <source>A criterion has no check, so it needs the grader. %1</source>
        <translation>有一条标准没有检查命令，因此需要评判模型。%1</translation>
    </message>
    <message>
        <source>The empty thread %1 is left behind. %2</source>
        <translation>留下了空会话 %1。%2</translation>
    </message>
    <message>
        <source>With --base, the rubric %1 must be a file inside %2. To use another, pass its text: --rubric &quot;$(cat FILE)&quot;.</source>
        <translation>使用 --base 时，验收清单 %1 必须是 %2 内的文件。要用其他文件，请传入其内容：--rubric &quot;$(cat FILE)&quot;。</translation>
    </message>
    <message>
        <source>The rubric %1 is not a file in %2, from which --base takes it. Commit it there first.</source>
        <translation>--base 会从 %2 读取验收清单 %1，但那里没有这个文件。请先提交它。</translation>
    </message>
    <message>
        <source>The rubric %1 is a link in %2. Name the file that it points to.</source>
        <translation>验收清单 %1 在 %2 中是链接。请指定它指向的文件。</translation>
    </message>
    <message>
        <source>The rubric %1 is far too large in %2. A rubric is a short list of criteria.</source>
        <translation>验收清单 %1 在 %2 中过大。验收清单应是一份简短的标准列表。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; matches no file to protect in %2.</source>
        <translation>“%1”在 %2 中没有匹配到要保护的文件。</translation>
    </message>
    <message>
        <source>Raise %1, or go on with -r.</source>
        <translation>请调高 %1，或用 -r 继续。</translation>
    </message>
    <message>
        <source>The work was not graded.</source>
        <translation>工作未经评判。</translation>
    </message>
    <message>
        <source>Not proven: the grader failed. %1</source>
        <translation>未能证实：评判失败。%1</translation>
    </message>
    <message>
        <source>The rubric is not satisfied.</source>
        <translation>未达到验收清单的要求。</translation>
    </message>
    <message>
        <source>The project is not in the sandbox. To copy it there, add --sandbox-upload.</source>
        <translation>项目不在沙箱中。要复制过去，请加上 --sandbox-upload。</translation>
    </message>
    <message>
        <source>The patch was not written. %1</source>
        <translation>补丁未写入。%1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote the changes to %n file(s) to %1</source>
        <translation>
            <numerusform>已将 %n 个文件的更改写入 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Grading %1</source>
        <translation>正在评判 %1</translation>
    </message>
    <message>
        <source>Resuming thread %1 in %2</source>
        <translation>在 %2 中继续会话 %1</translation>
    </message>
    <message>
        <source>Thread %1 in %2</source>
        <translation>会话 %1，位于 %2</translation>
    </message>
    <message>
        <source>Its sandbox is %1</source>
        <translation>其沙箱为 %1</translation>
    </message>
    <message>
        <source>Started on: %1</source>
        <translation>开始处理：%1</translation>
    </message>
    <message>
        <source>Working in %1 of the sandbox %2</source>
        <translation>在沙箱 %2 的 %1 中工作</translation>
    </message>
    <message>
        <source>The sandbox was refused a connection to %1, which --sandbox-network does not allow.</source>
        <translation>沙箱连接 %1 被拒绝，--sandbox-network 不允许该主机。</translation>
    </message>
    <message>
        <source>%1 Retry %2 of %3 follows in %4 s.</source>
        <translation>%1 将在 %4 秒后重试（第 %2 次，共 %3 次）。</translation>
    </message>
    <message>
        <source>The run before this one left a call unfinished (%1).</source>
        <translation>上一次运行留下了未完成的调用（%1）。</translation>
    </message>
    <message>
        <source>[The text above is withdrawn.]</source>
        <translation>[以上文本已撤回。]</translation>
    </message>
    <message>
        <source>There is no command or folder &quot;%1&quot;.</source>
        <translation>没有名为“%1”的命令或文件夹。</translation>
    </message>
    <message>
        <source>A task goes after -n, or after -m for the window.</source>
        <translation>任务应写在 -n 之后；使用窗口时写在 -m 之后。</translation>
    </message>
    <message>
        <source>--stdin needs piped input, but the input is a terminal.</source>
        <translation>--stdin 需要管道输入，但当前输入是终端。</translation>
    </message>
    <message>
        <source>The task is empty. Give it with -n TEXT, or pipe it in.</source>
        <translation>任务为空。请用 -n TEXT 或管道给出任务。</translation>
    </message>
    <message>
        <source>The container image</source>
        <translation>容器镜像</translation>
    </message>
    <message>
        <source>The host, as ssh knows it</source>
        <translation>主机，即 ssh 使用的名称</translation>
    </message>
    <message>
        <source>The most processors; 0 for no limit</source>
        <translation>处理器数上限；0 表示不限</translation>
    </message>
    <message>
        <source>The most memory</source>
        <translation>内存上限</translation>
    </message>
    <message>
        <source>The most processes</source>
        <translation>进程数上限</translation>
    </message>
    <message>
        <source>Print no progress</source>
        <translation>不显示进度</translation>
    </message>
    <message>
        <source>Only the first %1 entries are listed.</source>
        <translation>只列出了前 %1 项。</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n file(s) to %1</source>
        <translation>
            <numerusform>已将 %n 个文件复制到 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>To replace it, add --force.</source>
        <translation>要替换它，请加上 --force。</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>无法连接</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>已不存在</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>left running</source>
        <translation>遗留运行</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>启动中</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>with its thread</source>
        <translation>随会话结束</translation>
    </message>
    <message>
        <source>TYPE</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>USABLE</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>NOTE</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>NETWORK</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>EXPIRES</source>
        <translation>到期</translation>
    </message>
    <message>
        <source>PROJECT</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>To delete one that was left running: gatehouse sandbox rm ID</source>
        <translation>要删除遗留运行的沙箱：gatehouse sandbox rm ID</translation>
    </message>
    <message>
        <source>There are no sandboxes.</source>
        <translation>没有沙箱。</translation>
    </message>
    <message>
        <source>The sandbox %1 lasts until %2.</source>
        <translation>沙箱 %1 将保留到 %2。</translation>
    </message>
    <message>
        <source>Saved the snapshot %1.</source>
        <translation>已保存快照 %1。</translation>
    </message>
    <message>
        <source>Deleted the snapshot %1.</source>
        <translation>已删除快照 %1。</translation>
    </message>
    <message>
        <source>The network of %1 is now: %2</source>
        <translation>%1 的网络现为：%2</translation>
    </message>
    <message>
        <source>Cannot read the input: %1.</source>
        <translation>无法读取输入：%1。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>Run a command in a sandbox</source>
        <translation>在沙箱中运行命令</translation>
    </message>
    <message>
        <source>Open a shell in a sandbox</source>
        <translation>在沙箱中打开 shell</translation>
    </message>
    <message>
        <source>Pass standard input on to it</source>
        <translation>把标准输入传给命令</translation>
    </message>
    <message>
        <source>Stop it after this long, and exit 124</source>
        <translation>超过此时长即停止，退出码为 124</translation>
    </message>
    <message>
        <source>Replace what is there</source>
        <translation>替换已有内容</translation>
    </message>
    <message>
        <source>Save no patch of its unreviewed work</source>
        <translation>不把未审查的工作保存为补丁</translation>
    </message>
    <message>
        <source>Only drop Gatehouse&apos;s record of it</source>
        <translation>只移除 Gatehouse 中的记录</translation>
    </message>
    <message>
        <source>Create, use and delete sandboxes</source>
        <translation>创建、使用和删除沙箱</translation>
    </message>
    <message>
        <source>List the types, and what each can do</source>
        <translation>列出各种类型及其功能</translation>
    </message>
    <message>
        <source>List sandboxes, newest first</source>
        <translation>列出沙箱，最新的在前</translation>
    </message>
    <message>
        <source>Create one, and print its ID</source>
        <translation>创建沙箱并显示其 ID</translation>
    </message>
    <message>
        <source>Run a command, and exit with its code</source>
        <translation>运行命令，沿用其退出码</translation>
    </message>
    <message>
        <source>Open a shell on this terminal</source>
        <translation>在此终端中打开 shell</translation>
    </message>
    <message>
        <source>List a folder</source>
        <translation>列出文件夹内容</translation>
    </message>
    <message>
        <source>Copy a file or folder into it</source>
        <translation>把文件或文件夹复制进沙箱</translation>
    </message>
    <message>
        <source>Copy a file or folder out of it</source>
        <translation>把文件或文件夹复制出沙箱</translation>
    </message>
    <message>
        <source>Print its changes, for git apply</source>
        <translation>输出其更改，供 git apply 使用</translation>
    </message>
    <message>
        <source>Let it connect to one more host</source>
        <translation>允许它再连接一台主机</translation>
    </message>
    <message>
        <source>Let it live that long from now</source>
        <translation>让它从现在起再保留这么久</translation>
    </message>
    <message>
        <source>Save it, to start others from</source>
        <translation>保存为快照，用来启动其他沙箱</translation>
    </message>
    <message>
        <source>List that provider&apos;s snapshots</source>
        <translation>列出该提供方的快照</translation>
    </message>
    <message>
        <source>Delete one</source>
        <translation>删除一个快照</translation>
    </message>
    <message>
        <source>Try a provider out, on a sandbox of its own</source>
        <translation>用一个专门的沙箱试用提供方</translation>
    </message>
    <message>
        <source>Save its unreviewed work, and delete it</source>
        <translation>保存未审查的工作，然后删除沙箱</translation>
    </message>
    <message>
        <source>%1 works.</source>
        <translation>%1 工作正常。</translation>
    </message>
    <message>
        <source>%1 did not pass.</source>
        <translation>%1 未通过。</translation>
    </message>
    <message>
        <source>The message is too long for the window. Use -n, or name a file with @path.</source>
        <translation>消息过长，无法传给窗口。请使用 -n，或用 @path 指定文件。</translation>
    </message>
    <message>
        <source>There is no display for the window: neither DISPLAY nor WAYLAND_DISPLAY is set. To work without one, use -n TEXT.</source>
        <translation>没有可用于窗口的显示器：DISPLAY 和 WAYLAND_DISPLAY 均未设置。不用窗口时请使用 -n TEXT。</translation>
    </message>
    <message>
        <source>The window&apos;s program %1 is missing. Install Gatehouse again, or work without a window with -n TEXT.</source>
        <translation>缺少窗口程序 %1。请重新安装 Gatehouse，或用 -n TEXT 不开窗口运行。</translation>
    </message>
    <message>
        <source>Stopped after %1 s, as --timeout asks.</source>
        <translation>已按 --timeout 的要求在 %1 秒后停止。</translation>
    </message>
    <message>
        <source>Stopped by signal %1.</source>
        <translation>被信号 %1 终止。</translation>
    </message>
    <message>
        <source>Stopped while reading standard input.</source>
        <translation>读取标准输入时被停止。</translation>
    </message>
    <message>
        <source>Cannot read standard input: %1.</source>
        <translation>无法读取标准输入：%1。</translation>
    </message>
    <message>
        <source>Standard input is still empty after 2 s, so it is left unread. --stdin waits for it.</source>
        <translation>标准输入在 2 秒后仍为空，不再读取。使用 --stdin 可一直等待。</translation>
    </message>
    <message>
        <source>Waiting for the end of standard input. To run without it, add &lt;/dev/null.</source>
        <translation>正在等待标准输入结束。如果不需要它，请加上 &lt;/dev/null。</translation>
    </message>
    <message>
        <source>The piped input is larger than %1 MiB. Save it in the project and name the file in the task.</source>
        <translation>管道输入超过 %1 MiB。请把它保存到项目中，并在任务里写明文件名。</translation>
    </message>
    <message>
        <source>The piped input is binary data. Only text can be piped in.</source>
        <translation>管道输入是二进制数据。只能通过管道传入文本。</translation>
    </message>
    <message>
        <source>This terminal cannot hide what is typed. Pipe the text in.</source>
        <translation>此终端无法隐藏输入内容。请通过管道传入。</translation>
    </message>
    <message>
        <source>The run did not wind down in time, so its output may be incomplete.</source>
        <translation>运行未能及时收尾，输出可能不完整。</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Say what should change, as in: /goal amend also cover empty files</source>
        <translation>请说明要改什么，例如：/goal amend 也要处理空文件</translation>
    </message>
    <message>
        <source>After /rubric, write set CRITERIA, next CRITERIA, file PATH, show, clear, model SPEC or max-iterations N.</source>
        <translation>/rubric 之后应写 set 标准、next 标准、file 路径、show、clear、model 模型或 max-iterations 次数。</translation>
    </message>
    <message>
        <source>The iteration limit must be a whole number, 1 or more.</source>
        <translation>迭代上限必须是不小于 1 的整数。</translation>
    </message>
    <message>
        <source>Criteria changed</source>
        <translation>标准已更改</translation>
    </message>
    <message>
        <source>Goal accepted: %1</source>
        <translation>已接受目标：%1</translation>
    </message>
    <message>
        <source>Rubric set</source>
        <translation>已设定验收清单</translation>
    </message>
    <message>
        <source>Rubric set for one turn</source>
        <translation>已设定验收清单，仅用于一轮</translation>
    </message>
    <message>
        <source>Goal resumed</source>
        <translation>目标已恢复</translation>
    </message>
    <message>
        <source>Goal paused</source>
        <translation>目标已暂停</translation>
    </message>
    <message>
        <source>Goal complete</source>
        <translation>目标已完成</translation>
    </message>
    <message>
        <source>Criteria cleared</source>
        <translation>标准已清除</translation>
    </message>
    <message>
        <source>You accepted changes to %1</source>
        <translation>你接受了对 %1 的更改</translation>
    </message>
    <message>
        <source>Graded: %1 of %2 met</source>
        <translation>评判结果：达成 %1/%2</translation>
    </message>
    <message>
        <source>%1 · protected files have changed</source>
        <translation>%1 · 受保护的文件已被更改</translation>
    </message>
    <message>
        <source>%1 · iteration %2 of %3</source>
        <translation>%1 · 第 %2/%3 次迭代</translation>
    </message>
    <message>
        <source>Drafting criteria…</source>
        <translation>正在起草标准…</translation>
    </message>
    <message>
        <source>Comparing files…</source>
        <translation>正在比较文件…</translation>
    </message>
    <message>
        <source>Checking: %1</source>
        <translation>正在检查：%1</translation>
    </message>
    <message>
        <source>The grader is reading the work…</source>
        <translation>评判模型正在查看工作成果…</translation>
    </message>
    <message>
        <source>met</source>
        <translation>已达成</translation>
    </message>
    <message>
        <source>unmet</source>
        <translation>未达成</translation>
    </message>
    <message>
        <source>tampered</source>
        <translation>被改动</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>未验证</translation>
    </message>
    <message>
        <source>%1 has no criteria. Write one on each line.</source>
        <translation>%1 中没有标准。请每行写一条。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a slip for &quot;%2:&quot; at the start of a line of its own. Correct it, or reword it if it is part of a criterion.</source>
        <translation>“%1”像是笔误，本意可能是另起一行以“%2:”开头。请更正；如果它是标准的一部分，请换个说法。</translation>
    </message>
    <message>
        <source>This line belongs to no key. Put a command of several lines between two lines of three backticks, and start a new criterion with a bullet.</source>
        <translation>此行不属于任何键。多行命令请放在两行三个反引号之间，新的标准请以列表符号开头。</translation>
    </message>
    <message>
        <source>&quot;%1:&quot; has no criterion above it. Say first what must be true.</source>
        <translation>“%1:”上方没有标准。请先说明必须满足什么。</translation>
    </message>
    <message>
        <source>This criterion already has a &quot;%1:&quot;. Keep one, or start another criterion.</source>
        <translation>这条标准已有一个“%1:”。请只保留一个，或另写一条标准。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a timeout. Give a whole number of seconds, such as 600, up to a week.</source>
        <translation>“%1”不是有效的超时时间。请给出整数秒，如 600，最长一周。</translation>
    </message>
    <message>
        <source>This block of code is never closed.</source>
        <translation>此代码块没有结束标记。</translation>
    </message>
    <message>
        <source>&quot;check:&quot; has no command. Add one, or remove the line.</source>
        <translation>“check:”后没有命令。请补上，或删除此行。</translation>
    </message>
    <message>
        <source>&quot;protect:&quot; has no pattern. Add one, such as tests/**, or remove the line.</source>
        <translation>“protect:”后没有匹配模式。请补上（如 tests/**），或删除此行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a file&apos;s name, not a criterion. To read that file, write @%1.</source>
        <translation>“%1”是文件名，不是标准。要读取该文件，请写 @%1。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>Work on the goal</source>
        <translation>推进目标</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) restored</source>
        <translation>
            <numerusform>已恢复 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes reverted · %1</source>
        <translation>更改已还原 · %1</translation>
    </message>
    <message>
        <source>Rewind undone · %1</source>
        <translation>回退已撤销 · %1</translation>
    </message>
    <message>
        <source>Rewound to before “%1” · %2</source>
        <translation>已回退到“%1”之前 · %2</translation>
    </message>
    <message>
        <source>Files rewound to before “%1” · %2</source>
        <translation>文件已回退到“%1”之前 · %2</translation>
    </message>
    <message>
        <source>No checkpoint could be taken, so these changes cannot be rewound. %1</source>
        <translation>未能创建检查点，因此这些更改无法回退。%1</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>YOLO</source>
        <translation>YOLO</translation>
    </message>
    <message>
        <source>Headless</source>
        <translation>无界面</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Routine edits run unasked, and a classifier allows or denies the rest.</source>
        <translation>常规编辑直接执行，其余操作由分类器允许或拒绝。</translation>
    </message>
    <message>
        <source>Edits and commands run at once. Nobody reviews them.</source>
        <translation>编辑和命令立即执行，无人审查。</translation>
    </message>
    <message>
        <source>The agent reads on its own, and shows you edits and commands before they happen.</source>
        <translation>智能体自行阅读，编辑和命令则先给你过目再执行。</translation>
    </message>
    <message>
        <source>Auto&apos;s classifier: the thread&apos;s model</source>
        <translation>自动模式的分类器：会话所用的模型</translation>
    </message>
    <message>
        <source>Auto&apos;s classifier: %1</source>
        <translation>自动模式的分类器：%1</translation>
    </message>
    <message>
        <source>Switched to %1. %2</source>
        <translation>已切换到“%1”模式。%2</translation>
    </message>
    <message>
        <source>Mode: %1</source>
        <translation>模式：%1</translation>
    </message>
    <message>
        <source>approved by you</source>
        <translation>你已批准</translation>
    </message>
    <message>
        <source>rejected by you</source>
        <translation>你已拒绝</translation>
    </message>
    <message>
        <source>classifier unavailable</source>
        <translation>分类器不可用</translation>
    </message>
    <message>
        <source>allowed by the classifier</source>
        <translation>分类器已允许</translation>
    </message>
    <message>
        <source>denied by the classifier</source>
        <translation>分类器已拒绝</translation>
    </message>
    <message>
        <source>refused by a rule</source>
        <translation>规则已禁止</translation>
    </message>
    <message>
        <source>allowed by a rule</source>
        <translation>规则已允许</translation>
    </message>
    <message>
        <source>allowed by %1</source>
        <translation>已允许：%1</translation>
    </message>
    <message>
        <source>You overruled the classifier.</source>
        <translation>你推翻了分类器的决定。</translation>
    </message>
    <message>
        <source>Your note: %1</source>
        <translation>你的备注：%1</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>规则：%1</translation>
    </message>
    <message>
        <source>Classifier: %1</source>
        <translation>分类器：%1</translation>
    </message>
    <message>
        <source>Classifier (%1): %2</source>
        <translation>分类器（%1）：%2</translation>
    </message>
    <message>
        <source>Trusted</source>
        <translation>受信任</translation>
    </message>
    <message>
        <source>The approval mode and your rules decide what runs.</source>
        <translation>由审批模式和你的规则决定运行什么。</translation>
    </message>
    <message>
        <source>Untrusted</source>
        <translation>不受信任</translation>
    </message>
    <message>
        <source>Works on a copy in a sandbox, asks first, and lets the project set nothing up.</source>
        <translation>在沙箱中的副本上工作，先询问再执行，且不允许项目自行初始化。</translation>
    </message>
    <message>
        <source>Isolated</source>
        <translation>隔离</translation>
    </message>
    <message>
        <source>Works unasked on a copy in a closed sandbox. You review the result.</source>
        <translation>在封闭沙箱中的副本上工作，不再询问。由你审查结果。</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Reads and answers. It cannot change a file or run a command.</source>
        <translation>只阅读和回答，不能更改文件或运行命令。</translation>
    </message>
    <message>
        <source>CI</source>
        <translation>CI</translation>
    </message>
    <message>
        <source>Runs headless, and only with named tools, a limit and a rubric.</source>
        <translation>无界面运行，且必须指定工具、上限和验收清单。</translation>
    </message>
    <message>
        <source>commands that start with “%1”</source>
        <translation>以“%1”开头的命令</translation>
    </message>
    <message>
        <source>exactly the command “%1”</source>
        <translation>与“%1”完全一致的命令</translation>
    </message>
    <message>
        <source>edits of ordinary source files</source>
        <translation>对普通源文件的编辑</translation>
    </message>
    <message>
        <source>changes to files that match “%1”</source>
        <translation>对匹配“%1”的文件的更改</translation>
    </message>
    <message>
        <source>requests to %1</source>
        <translation>发往 %1 的请求</translation>
    </message>
    <message>
        <source>file changes and commands in a closed sandbox</source>
        <translation>封闭沙箱中的文件更改和命令</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>，还有</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be part of a list of hosts. Give it alone.</source>
        <translation>“%1”不能放在主机列表中，请单独使用。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a full host name nor one of: %2.</source>
        <translation>“%1”既不是完整的主机名，也不是以下之一：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host. Write it as example.com, *.example.com or example.com:8443.</source>
        <translation>“%1”不是主机。请写成 example.com、*.example.com 或 example.com:8443。</translation>
    </message>
    <message>
        <source>The network must be off, open, or a list of hosts.</source>
        <translation>网络必须是 off、open 或主机列表。</translation>
    </message>
    <message>
        <source>A sandbox&apos;s limits cannot be negative.</source>
        <translation>沙箱的资源上限不能为负数。</translation>
    </message>
    <message>
        <source>%1 cannot create this sandbox. %2</source>
        <translation>%1 无法创建此沙箱。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a sandbox or a snapshot. Use up to 63 lower-case letters, digits, dots, hyphens and underscores, and begin with a letter or digit.</source>
        <translation>“%1”不能用作沙箱或快照的名称。名称最多 63 个字符，可用小写字母、数字、点、连字符和下划线，并以字母或数字开头。</translation>
    </message>
    <message>
        <source>New thread</source>
        <translation>新建会话</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>工作中</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>待回答</translation>
    </message>
    <message>
        <source>now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>已达成</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>month and year</comment>
        <translation>%2年%1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s)</source>
        <translation>
            <numerusform>%n 条结果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n 次调用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n 处匹配</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>已超时</translation>
    </message>
    <message>
        <source>stopped while running</source>
        <translation>运行中被停止</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>started, outcome unknown</source>
        <translation>已开始，结果未知</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列出</translation>
    </message>
    <message>
        <source>Listing</source>
        <translation>正在列出</translation>
    </message>
    <message>
        <source>Listed</source>
        <translation>已列出</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>Read</source>
        <comment>past tense</comment>
        <translation>已读取</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Looking for</source>
        <translation>正在查找</translation>
    </message>
    <message>
        <source>Looked for</source>
        <translation>已查找</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Searched</source>
        <translation>已搜索</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>Wrote</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>正在编辑</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>正在删除</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>已运行</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>获取</translation>
    </message>
    <message>
        <source>Fetching</source>
        <translation>正在获取</translation>
    </message>
    <message>
        <source>Fetched</source>
        <translation>已获取</translation>
    </message>
    <message>
        <source>Search the web for</source>
        <translation>网页搜索</translation>
    </message>
    <message>
        <source>Searching the web for</source>
        <translation>正在搜索网页</translation>
    </message>
    <message>
        <source>Searched the web for</source>
        <translation>已搜索网页</translation>
    </message>
    <message>
        <source>Delegate</source>
        <translation>委派</translation>
    </message>
    <message>
        <source>Delegating</source>
        <translation>正在委派</translation>
    </message>
    <message>
        <source>Delegated</source>
        <translation>已委派</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Asking</source>
        <translation>正在提问</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>已提问</translation>
    </message>
    <message>
        <source>Update the plan</source>
        <translation>更新计划</translation>
    </message>
    <message>
        <source>Updating the plan</source>
        <translation>正在更新计划</translation>
    </message>
    <message>
        <source>Updated the plan</source>
        <translation>已更新计划</translation>
    </message>
    <message>
        <source>Report a blocker</source>
        <translation>报告阻碍</translation>
    </message>
    <message>
        <source>Reporting a blocker</source>
        <translation>正在报告阻碍</translation>
    </message>
    <message>
        <source>Reported a blocker</source>
        <translation>已报告阻碍</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Calling</source>
        <translation>正在调用</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>已调用</translation>
    </message>
    <message>
        <source>exit %1</source>
        <translation>退出码 %1</translation>
    </message>
    <message>
        <source>overruled by you</source>
        <translation>已被你推翻</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>waits for your review</source>
        <translation>等待你审查</translation>
    </message>
    <message>
        <source>the classifier is checking…</source>
        <translation>分类器正在检查…</translation>
    </message>
    <message>
        <source>changed and approved by you</source>
        <translation>你已修改并批准</translation>
    </message>
    <message>
        <source>Attached %1</source>
        <translation>已附加 %1</translation>
    </message>
    <message numerus="yes">
        <source>The agent reached its limit of %n step(s).</source>
        <translation>
            <numerusform>智能体已达到 %n 步的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>The agent is blocked: %1</source>
        <translation>智能体受阻：%1</translation>
    </message>
    <message>
        <source>The model&apos;s replies keep hitting its output limit. Raise the limit, or ask for less.</source>
        <translation>模型的回复一再触及输出上限。请调高上限，或减少要求的内容。</translation>
    </message>
    <message>
        <source>The model keeps writing tool calls as text that cannot be read. Turn on tool calling in its server (--jinja for llama.cpp), or choose another model.</source>
        <translation>模型一再把工具调用写成无法解析的文本。请在其服务器上开启工具调用（llama.cpp 用 --jinja），或换一个模型。</translation>
    </message>
    <message>
        <source>The model&apos;s reply was empty.</source>
        <translation>模型的回复为空。</translation>
    </message>
    <message>
        <source>This thread has been deleted. Start a new one.</source>
        <translation>此会话已被删除。请新建会话。</translation>
    </message>
    <message>
        <source>%1 was not attached. %2</source>
        <translation>未附加 %1。%2</translation>
    </message>
    <message>
        <source>It is a secret file, and reading it was not approved.</source>
        <translation>这是机密文件，读取未获批准。</translation>
    </message>
    <message>
        <source>This thread works in a sandbox, and the file is not there.</source>
        <translation>此会话在沙箱中工作，而沙箱里没有该文件。</translation>
    </message>
    <message>
        <source>Only the first %1 files were attached.</source>
        <translation>只附加了前 %1 个文件。</translation>
    </message>
    <message>
        <source>A picture may have at most %1. Scale it down, or drop it on the message box, which does that for you.</source>
        <translation>图片最大为 %1。请缩小图片，或把它拖到消息框中自动缩小。</translation>
    </message>
    <message>
        <source>Despite its name, it is not a PNG, JPEG, GIF or WebP picture.</source>
        <translation>虽然文件名如此，但它不是 PNG、JPEG、GIF 或 WebP 图片。</translation>
    </message>
    <message>
        <source>It leads to the secret file %1.</source>
        <translation>它指向机密文件 %1。</translation>
    </message>
    <message>
        <source>It leads out of the project, to %1.</source>
        <translation>它指向项目之外的 %1。</translation>
    </message>
    <message>
        <source>%1 was left out. %2</source>
        <translation>已略过 %1。%2</translation>
    </message>
    <message>
        <source>It is not text.</source>
        <translation>它不是文本。</translation>
    </message>
    <message>
        <source>Only the first %1 characters of %2 are given to the model.</source>
        <translation>只把 %2 的前 %1 个字符提供给了模型。</translation>
    </message>
    <message>
        <source>Auto is turned off in the settings (experimental.auto_mode).</source>
        <translation>自动模式已在设置中关闭（experimental.auto_mode）。</translation>
    </message>
    <message>
        <source>This thread&apos;s sandbox, %1, is gone.</source>
        <translation>此会话的沙箱 %1 已不存在。</translation>
    </message>
    <message>
        <source>Nothing runs on this computer in its place. To go on, give the thread another sandbox, in the window or with --sandbox.</source>
        <translation>不会改在本机上运行任何内容。要继续，请在窗口中或用 --sandbox 为会话另选一个沙箱。</translation>
    </message>
    <message>
        <source>Its unreviewed work is saved in %1</source>
        <translation>其中未审查的工作已保存到 %1</translation>
    </message>
    <message>
        <source>The %1 profile works only in a sandbox, and this thread has none yet.</source>
        <translation>%1 预设只能在沙箱中工作，而此会话还没有沙箱。</translation>
    </message>
    <message>
        <source>This thread is to work in a sandbox, and has none yet.</source>
        <translation>此会话应在沙箱中工作，但还没有沙箱。</translation>
    </message>
    <message>
        <source>This thread&apos;s folder, %1, no longer exists.</source>
        <translation>此会话的文件夹 %1 已不存在。</translation>
    </message>
    <message>
        <source>A thread with the %1 profile runs only headless.</source>
        <translation>使用 %1 预设的会话只能无界面运行。</translation>
    </message>
    <message>
        <source>An action needs a person&apos;s approval, which a headless run cannot ask for.</source>
        <translation>有操作需要人来批准，而无界面运行无法询问。</translation>
    </message>
    <message>
        <source>Gatehouse closed before this turn ended.</source>
        <translation>本轮尚未结束，Gatehouse 就已关闭。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1: %2.</source>
        <translation>无法创建文件夹 %1：%2。</translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>%1 必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 must be true or false, without quotes.</source>
        <translation>%1 必须是 true 或 false，不加引号。</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1 必须是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>%1 must be a list of texts, as [&apos;a&apos;, &apos;b&apos;].</source>
        <translation>%1 必须是文本列表，如 [&apos;a&apos;, &apos;b&apos;]。</translation>
    </message>
    <message>
        <source>%1 must be a command in quotes, or a list of its words.</source>
        <translation>%1 必须是加引号的命令，或由其各个参数组成的列表。</translation>
    </message>
    <message>
        <source>%1 must be text in quotes.</source>
        <translation>%1 必须是加引号的文本。</translation>
    </message>
    <message>
        <source>%1 is ignored. %2</source>
        <translation>已忽略 %1。%2</translation>
    </message>
    <message>
        <source>%1 This value is ignored.</source>
        <translation>%1已忽略此值。</translation>
    </message>
    <message>
        <source>%1 is not a known key.</source>
        <translation>%1 不是已知的配置项。</translation>
    </message>
    <message>
        <source>%1 is not a known key. Did you mean %2?</source>
        <translation>%1 不是已知的配置项。你是指 %2 吗？</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as UTF-8, or remove it.</source>
        <translation>%1 不是文本文件。请以 UTF-8 保存，或将其删除。</translation>
    </message>
    <message>
        <source>A new thread never starts in YOLO, nor in whichever mode was used last.</source>
        <translation>新会话绝不会以 YOLO 模式开始，也不会沿用上次的模式。</translation>
    </message>
    <message>
        <source>No setting can accept criteria in your place.</source>
        <translation>任何设置都不能代替你接受标准。</translation>
    </message>
    <message>
        <source>Nothing in a project can configure Gatehouse.</source>
        <translation>项目中的任何内容都不能配置 Gatehouse。</translation>
    </message>
    <message>
        <source>Gatehouse loads no Python classes; a provider is a program, named by &quot;command&quot;.</source>
        <translation>Gatehouse 不加载 Python 类；提供方是由“command”指定的程序。</translation>
    </message>
    <message>
        <source>Gatehouse loads no Python classes; set base_url and protocol.</source>
        <translation>Gatehouse 不加载 Python 类；请设置 base_url 和 protocol。</translation>
    </message>
    <message>
        <source>Keys are not kept in this file; use api_key_env or &quot;gatehouse auth set&quot;.</source>
        <translation>密钥不保存在此文件中；请使用 api_key_env 或“gatehouse auth set”。</translation>
    </message>
    <message>
        <source>It is an option of dcode&apos;s client library, and not a parameter of a request.</source>
        <translation>这是 dcode 客户端库的选项，不是请求参数。</translation>
    </message>
    <message>
        <source>it did not answer</source>
        <translation>没有响应</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>%1 is from a newer Gatehouse. Update to use it.</source>
        <translation>%1 来自更新版本的 Gatehouse。请升级后再使用。</translation>
    </message>
    <message>
        <source>%1 is damaged. Remove it, and save your keys again.</source>
        <translation>%1 已损坏。请删除它，然后重新保存密钥。</translation>
    </message>
    <message>
        <source>No key is saved for %1.</source>
        <translation>没有保存 %1 的密钥。</translation>
    </message>
    <message>
        <source>The key for %1 is in the system keychain, which failed: %2. Unlock the keychain, or save the key again with &quot;gatehouse auth set %1&quot;.</source>
        <translation>%1 的密钥在系统密钥环中，但密钥环出错：%2。请解锁密钥环，或用“gatehouse auth set %1”重新保存密钥。</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file of at most 4 MiB. Move it away.</source>
        <translation>%1 不是 4 MiB 以内的普通文件。请把它移走。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Another Gatehouse is saving %1. Try again.</source>
        <translation>另一个 Gatehouse 正在保存 %1。请重试。</translation>
    </message>
    <message>
        <source>Cannot save %1. Check that its folder is writable and not full.</source>
        <translation>无法保存 %1。请确认其所在文件夹可写且空间充足。</translation>
    </message>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation>无法保存 %1：%2。</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid TOML (%3). Correct that line.</source>
        <translation>%1 第 %2 行：不是有效的 TOML（%3）。请更正该行。</translation>
    </message>
    <message>
        <source>Cannot set %1 in %2 without disturbing what is there. Set it by hand.</source>
        <translation>无法在不影响现有内容的情况下在 %2 中设置 %1。请手动设置。</translation>
    </message>
    <message>
        <source>In %1, these hunks cannot be kept apart. Keep or drop all of them.</source>
        <translation>%1 中的这些修改块无法分开。请全部保留或全部舍弃。</translation>
    </message>
    <message>
        <source>“%1” cannot be in the list of allowed commands. Give the first words of one command, such as “git status”, without wildcards or operators.</source>
        <translation>“%1”不能加入允许的命令列表。请给出单条命令开头的几个词，如“git status”，不要带通配符或运算符。</translation>
    </message>
    <message>
        <source>“all” allows every command, so it must stand alone in the list.</source>
        <translation>“all”会允许所有命令，因此列表中只能有它一项。</translation>
    </message>
    <message>
        <source>An action was about to run without an approval, and was stopped.</source>
        <translation>有操作即将在未经批准的情况下运行，已被阻止。</translation>
    </message>
    <message>
        <source>It was not approved.</source>
        <translation>未获批准。</translation>
    </message>
    <message>
        <source>The classifier failed twice in a row: %1</source>
        <translation>分类器连续两次失败：%1</translation>
    </message>
    <message>
        <source>deny %1</source>
        <translation>禁止%1</translation>
    </message>
    <message>
        <source>always allow %1</source>
        <translation>始终允许%1</translation>
    </message>
    <message>
        <source>The answer was not about the actions under review, so none of them ran.</source>
        <translation>答复与正在审查的操作不符，因此均未运行。</translation>
    </message>
    <message>
        <source>The answer named a rule that was not offered, so nothing ran.</source>
        <translation>答复指定了未提供的规则，因此未运行任何内容。</translation>
    </message>
    <message>
        <source>Start the pattern at the working folder, as in src/**.</source>
        <translation>匹配模式请从工作文件夹写起，如 src/**。</translation>
    </message>
    <message>
        <source>Say what the rule is about.</source>
        <translation>请说明规则针对什么。</translation>
    </message>
    <message>
        <source>A rule about a closed sandbox can only allow.</source>
        <translation>针对封闭沙箱的规则只能是允许规则。</translation>
    </message>
    <message>
        <source>Auto is not available while a sandbox is active.</source>
        <translation>使用沙箱期间不能使用自动模式。</translation>
    </message>
    <message>
        <source>YOLO ends when Gatehouse closes.</source>
        <translation>Gatehouse 关闭后，YOLO 模式即告结束。</translation>
    </message>
    <message>
        <source>Give at least one criterion, and leave none of them empty.</source>
        <translation>请至少给出一条标准，且每条都不能为空。</translation>
    </message>
    <message>
        <source>No file matches “%1”, so it would protect nothing.</source>
        <translation>没有文件匹配“%1”，它起不到保护作用。</translation>
    </message>
    <message numerus="yes">
        <source>Not done: the limit of %n iteration(s) is reached.</source>
        <translation>
            <numerusform>未完成：已达到 %n 次迭代的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not done: the work has stalled, as two iterations changed nothing.</source>
        <translation>未完成：连续两次迭代没有任何更改，工作已停滞。</translation>
    </message>
    <message>
        <source>Try a check</source>
        <translation>试运行检查</translation>
    </message>
    <message numerus="yes">
        <source>The check timed out after %n second(s).</source>
        <translation>
            <numerusform>检查在 %n 秒后超时。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gave no usable answer through %2. %3</source>
        <translation>%1 没有通过 %2 给出可用的答复。%3</translation>
    </message>
    <message>
        <source>The rubric %1 is larger than %2 KiB. A rubric is a short list of criteria.</source>
        <translation>验收清单 %1 超过 %2 KiB。验收清单应是一份简短的标准列表。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; matches no file to protect. Patterns are relative to %2.</source>
        <translation>“%1”没有匹配到要保护的文件。匹配模式相对于 %2。</translation>
    </message>
    <message>
        <source>The rubric %1 is not a text file. Save it as plain text.</source>
        <translation>验收清单 %1 不是文本文件。请保存为纯文本。</translation>
    </message>
    <message>
        <source>The rubric %1 is empty. Write one criterion on each line.</source>
        <translation>验收清单 %1 为空。请每行写一条标准。</translation>
    </message>
    <message>
        <source>Cannot read the rubric %1. %2</source>
        <translation>无法读取验收清单 %1。%2</translation>
    </message>
    <message>
        <source>%1 cannot be restored: it is secret or very large, so no copy was kept.</source>
        <translation>无法恢复 %1：它是机密文件或体积过大，没有保留副本。</translation>
    </message>
    <message>
        <source>Restore protected files</source>
        <translation>恢复受保护的文件</translation>
    </message>
    <message>
        <source>A checkpoint failed, so some changes are not known and stay as they are.</source>
        <translation>有检查点创建失败，部分更改无从得知，将保持原样。</translation>
    </message>
    <message>
        <source>A turn has no closing checkpoint, so edits of your own may be among these.</source>
        <translation>有一轮缺少结束时的检查点，其中可能混有你自己的编辑。</translation>
    </message>
    <message>
        <source>A checkpoint has been pruned or is damaged, so some changes stay as they are.</source>
        <translation>有检查点已被清理或已损坏，部分更改将保持原样。</translation>
    </message>
    <message>
        <source>Checkpoints are turned off in the settings, so newer changes are not known.</source>
        <translation>检查点已在设置中关闭，较新的更改无从得知。</translation>
    </message>
    <message>
        <source>These were too large to keep, or cannot be reached, and stay as they are: %1</source>
        <translation>以下内容因过大未保留或无法访问，将保持原样：%1</translation>
    </message>
    <message>
        <source>The thread has gone on meanwhile, so nothing was rewound. Try again.</source>
        <translation>会话在此期间有了新进展，因此没有回退。请重试。</translation>
    </message>
    <message>
        <source>The thread&apos;s last turn has not ended. Stop it or resume it first.</source>
        <translation>会话的最后一轮尚未结束。请先停止或继续它。</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>A thread in a sandbox cannot be forked, because two threads cannot share one.</source>
        <translation>沙箱中的会话不能分叉，因为两个会话不能共用一个沙箱。</translation>
    </message>
    <message>
        <source>Fork of %1</source>
        <translation>%1（分叉）</translation>
    </message>
    <message>
        <source>No model is chosen. Choose one in the window, pass -M PROVIDER:MODEL, or set &quot;default&quot; under [models] in %1.</source>
        <translation>尚未选择模型。请在窗口中选择、传入 -M PROVIDER:MODEL，或在 %1 的 [models] 下设置“default”。</translation>
    </message>
    <message>
        <source>The model&apos;s parameters must be a JSON object, such as {&quot;temperature&quot;: 0}.</source>
        <translation>模型参数必须是 JSON 对象，如 {&quot;temperature&quot;: 0}。</translation>
    </message>
    <message>
        <source>Gatehouse writes &quot;%1&quot; itself. Remove it from the model&apos;s parameters.</source>
        <translation>“%1”由 Gatehouse 自行填写。请把它从模型参数中移除。</translation>
    </message>
    <message>
        <source>Choose a model first.</source>
        <translation>请先选择模型。</translation>
    </message>
    <message>
        <source>%1 starts with the first message, so it has not been asked.</source>
        <translation>%1 要到发送第一条消息时才启动，因此未向它发送请求。</translation>
    </message>
    <message>
        <source>The key is empty, so nothing was saved.</source>
        <translation>密钥为空，未保存任何内容。</translation>
    </message>
    <message>
        <source>%1 needs an API key. Save one with &quot;gatehouse auth set %2&quot;.</source>
        <translation>%1 需要 API 密钥。请用“gatehouse auth set %2”保存。</translation>
    </message>
    <message>
        <source>%1 needs an API key. Set %2, or save one with &quot;gatehouse auth set %3&quot;.</source>
        <translation>%1 需要 API 密钥。请设置 %2，或用“gatehouse auth set %3”保存。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>位于 %2 的 %1</translation>
    </message>
    <message>
        <source>The provider %1 has no address. Set &quot;base_url&quot; under [models.providers.%1] in %2.</source>
        <translation>提供方 %1 没有地址。请在 %2 的 [models.providers.%1] 下设置“base_url”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address for %2. Write it like http://localhost:8080/v1.</source>
        <translation>“%1”不是 %2 的有效地址。请写成 http://localhost:8080/v1 这样的形式。</translation>
    </message>
    <message>
        <source>The key for %1 holds a space or a character that no key has. Copy it again.</source>
        <translation>%1 的密钥含有空格或密钥中不该有的字符。请重新复制。</translation>
    </message>
    <message>
        <source>%1 (It asks for a wait of %2 minutes.)</source>
        <translation>%1（对方要求等待 %2 分钟。）</translation>
    </message>
    <message>
        <source>There is no free port for llama-server: %1.</source>
        <translation>没有可供 llama-server 使用的空闲端口：%1。</translation>
    </message>
    <message>
        <source>llama-server is not on your PATH. It comes with llama.cpp: install that, and try again.</source>
        <translation>PATH 中没有 llama-server。它随 llama.cpp 提供，请安装后重试。</translation>
    </message>
    <message>
        <source>llama-server ended with exit code %1 before it was ready.</source>
        <translation>llama-server 尚未就绪就已退出，退出码为 %1。</translation>
    </message>
    <message>
        <source>llama-server did not start. %1</source>
        <translation>llama-server 未能启动。%1</translation>
    </message>
    <message>
        <source>%1 It said: %2</source>
        <translation>%1对方的信息：%2</translation>
    </message>
    <message>
        <source>There is no model file %1. It may have been moved.</source>
        <translation>模型文件 %1 不存在，可能已被移动。</translation>
    </message>
    <message>
        <source>%1 is not a GGUF file, the only kind that llama-server runs.</source>
        <translation>%1 不是 GGUF 文件，而 llama-server 只能运行这种文件。</translation>
    </message>
    <message>
        <source>Give the full path of a GGUF file, or the name of a model on Hugging Face, written as owner/model.</source>
        <translation>请给出 GGUF 文件的完整路径，或 Hugging Face 上的模型名称，格式为 owner/model。</translation>
    </message>
    <message>
        <source>There is no protocol &quot;%1&quot;. Use one of: %2.</source>
        <translation>没有“%1”这个协议。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>Compatible server</source>
        <translation>兼容的服务器</translation>
    </message>
    <message>
        <source>The provider %1 has &quot;enabled = false&quot; in %2.</source>
        <translation>提供方 %1 在 %2 中被设为“enabled = false”。</translation>
    </message>
    <message>
        <source>There is no provider &quot;%1&quot;. Did you mean %2?</source>
        <translation>没有“%1”这个提供方。你是指 %2 吗？</translation>
    </message>
    <message>
        <source>There is no provider &quot;%1&quot;. Use one of %2, or give yours a &quot;base_url&quot; under [models.providers.%1] in %3.</source>
        <translation>没有“%1”这个提供方。请使用 %2 之一，或在 %3 的 [models.providers.%1] 下为它设置“base_url”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no model. Write it as %2:MODEL.</source>
        <translation>“%1”没有指明模型。请写成 %2:MODEL。</translation>
    </message>
    <message>
        <source>Cannot tell who provides &quot;%1&quot;. Write it as PROVIDER:MODEL, such as ollama:%1.</source>
        <translation>无法确定“%1”的提供方。请写成 PROVIDER:MODEL，如 ollama:%1。</translation>
    </message>
    <message>
        <source>the stream ended early</source>
        <translation>数据流提前结束</translation>
    </message>
    <message>
        <source>%1 withheld the reply under its content rules. Reword the request, or choose another model.</source>
        <translation>%1 依据其内容规则拒绝给出回复。请换个说法，或换一个模型。</translation>
    </message>
    <message>
        <source>part of it is not JSON</source>
        <translation>部分内容不是 JSON</translation>
    </message>
    <message>
        <source>%1 wants an API key, and none is set for that address. Save one with &quot;gatehouse auth set %2&quot;.</source>
        <translation>%1 要求 API 密钥，但该地址没有设置密钥。请用“gatehouse auth set %2”保存。</translation>
    </message>
    <message>
        <source>%1 refused the API key in %2. Correct that variable, or save a key with &quot;gatehouse auth set %3&quot;.</source>
        <translation>%1 拒绝了 %2 中的 API 密钥。请更正该变量，或用“gatehouse auth set %3”保存密钥。</translation>
    </message>
    <message>
        <source>%1 refused this API key. Check that it is whole, and for this service and region.</source>
        <translation>%1 拒绝了此 API 密钥。请确认密钥完整，且适用于此服务和地区。</translation>
    </message>
    <message>
        <source>%1 refused the saved API key. Replace it with &quot;gatehouse auth set %2&quot;.</source>
        <translation>%1 拒绝了已保存的 API 密钥。请用“gatehouse auth set %2”更换。</translation>
    </message>
    <message>
        <source>Your quota or credit with %1 is used up. Add to it, or choose another model.</source>
        <translation>你在 %1 的配额或余额已用完。请充值，或换一个模型。</translation>
    </message>
    <message>
        <source>%1 denied access. Check that your key may use this model from this region.</source>
        <translation>%1 拒绝访问。请确认你的密钥可以在当前地区使用此模型。</translation>
    </message>
    <message>
        <source>This thread no longer fits the context of %1 on %2. Start a new thread, choose a larger model, or give a local server a larger context.</source>
        <translation>此会话已超出 %2 上 %1 的上下文长度。请新建会话、换用更大的模型，或为本地服务器设置更大的上下文。</translation>
    </message>
    <message>
        <source>%1 has no model &quot;%2&quot;. Check the name, or choose another model.</source>
        <translation>%1 没有模型“%2”。请检查名称，或换一个模型。</translation>
    </message>
    <message>
        <source>%1 has no such API (HTTP %2). Check the address, which usually ends in /v1.</source>
        <translation>%1 没有这个 API（HTTP %2）。请检查地址，它通常以 /v1 结尾。</translation>
    </message>
    <message>
        <source>%1 is limiting your requests. Try again in a while.</source>
        <translation>%1 正在限制你的请求。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 is limiting requests (HTTP 429)</source>
        <translation>%1 正在限制请求（HTTP 429）</translation>
    </message>
    <message>
        <source>%1 is overloaded (HTTP %2). Try again later.</source>
        <translation>%1 负载过高（HTTP %2）。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 is overloaded (HTTP %2)</source>
        <translation>%1 负载过高（HTTP %2）</translation>
    </message>
    <message>
        <source>%1 failed (HTTP %2). Try again later.</source>
        <translation>%1 出错（HTTP %2）。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 failed (HTTP %2)</source>
        <translation>%1 出错（HTTP %2）</translation>
    </message>
    <message>
        <source>%1 refused the request (HTTP %2).</source>
        <translation>%1 拒绝了请求（HTTP %2）。</translation>
    </message>
    <message>
        <source>Cannot reach %1 (%2). Check your connection and your proxy.</source>
        <translation>无法连接 %1（%2）。请检查网络连接和代理。</translation>
    </message>
    <message>
        <source>Cannot reach %1 (%2). Check that the server is running at that address.</source>
        <translation>无法连接 %1（%2）。请确认服务器正在该地址运行。</translation>
    </message>
    <message>
        <source>%1 cannot be reached</source>
        <translation>无法连接 %1</translation>
    </message>
    <message>
        <source>Cannot connect to %1 (%2). Check the address, your proxy and its certificate.</source>
        <translation>无法与 %1 建立连接（%2）。请检查地址、代理及其证书。</translation>
    </message>
    <message>
        <source>%1 sent nothing for %2 s. If it is just slow, raise &quot;timeout&quot; under [models.providers.%3] in %4.</source>
        <translation>%1 已有 %2 秒没有发送数据。如果只是速度慢，请调高 %4 中 [models.providers.%3] 下的“timeout”。</translation>
    </message>
    <message>
        <source>%1 went silent</source>
        <translation>%1 没有了响应</translation>
    </message>
    <message>
        <source>%1 sent far more than any reply holds. Check the address.</source>
        <translation>%1 发送的数据远超正常回复的大小。请检查地址。</translation>
    </message>
    <message>
        <source>The reply from %1 broke off (%2). Try again.</source>
        <translation>来自 %1 的回复中断（%2）。请重试。</translation>
    </message>
    <message>
        <source>The reply from %1 broke off</source>
        <translation>来自 %1 的回复中断</translation>
    </message>
    <message>
        <source>%1 redirects to %2, where your key and code were not sent. If you trust that address, make it the provider&apos;s &quot;base_url&quot;.</source>
        <translation>%1 重定向到 %2，你的密钥和代码没有发往那里。如果你信任该地址，请把它设为提供方的“base_url”。</translation>
    </message>
    <message>
        <source>%1 answered, but not in the %2 protocol. Check the address, which usually ends in /v1.</source>
        <translation>%1 有响应，但使用的不是 %2 协议。请检查地址，它通常以 /v1 结尾。</translation>
    </message>
    <message>
        <source>Its reply was not one complete call of submit_decisions.</source>
        <translation>其回复不是一次完整的 submit_decisions 调用。</translation>
    </message>
    <message>
        <source>Its reply did not hold exactly one valid decision for each action.</source>
        <translation>其回复没有为每项操作恰好给出一个有效决定。</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <translation>%1 未在 %2 秒内响应。</translation>
    </message>
    <message>
        <source>%1 Last error: %2</source>
        <translation>%1最近一次错误：%2</translation>
    </message>
    <message>
        <source>One event of the stream is too large.</source>
        <translation>数据流中有一个事件过大。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host. Write it as example.com or *.example.com, with no scheme, port or path.</source>
        <translation>“%1”不是主机。请写成 example.com 或 *.example.com，不带协议、端口或路径。</translation>
    </message>
    <message>
        <source>%1, by way of the proxy %2:%3</source>
        <translation>%1，经由代理 %2:%3</translation>
    </message>
    <message>
        <source>Cannot use the proxy %1. Write it as http://HOST:PORT or socks5://HOST:PORT.</source>
        <translation>无法使用代理 %1。请写成 http://HOST:PORT 或 socks5://HOST:PORT。</translation>
    </message>
    <message>
        <source>The name %1 could not be looked up in time.</source>
        <translation>未能及时解析域名 %1。</translation>
    </message>
    <message>
        <source>The name %1 could not be looked up: %2</source>
        <translation>无法解析域名 %1：%2</translation>
    </message>
    <message>
        <source>Overlays do not work here, and the project holds more than the %1 that a preview would copy. Install bubblewrap 0.11 or later.</source>
        <translation>此处无法使用叠加层，而项目又超过了预览可复制的上限 %1。请安装 bubblewrap 0.11 或更高版本。</translation>
    </message>
    <message>
        <source>An earlier edit of %1 no longer fits that file, and will be shown again. The command can be previewed after that.</source>
        <translation>先前对 %1 的编辑已不适用于该文件，将重新显示。之后才能预览此命令。</translation>
    </message>
    <message>
        <source>%1 changed while the preview was running. Preview the command again.</source>
        <translation>%1 在预览期间发生了变化。请重新预览命令。</translation>
    </message>
    <message>
        <source>Preview a command</source>
        <translation>预览命令</translation>
    </message>
    <message>
        <source>The preview reached its time limit, so these changes may be half done.</source>
        <translation>预览已达到时间上限，这些更改可能不完整。</translation>
    </message>
    <message>
        <source>%1 (%2 files)</source>
        <translation>%1（%2 个文件）</translation>
    </message>
    <message>
        <source>Left out, as Git&apos;s own or ignored by it: %1</source>
        <translation>已略过 Git 自身的或被 Git 忽略的内容：%1</translation>
    </message>
    <message>
        <source>Left out, as secret, special or too large to show: %1</source>
        <translation>已略过机密、特殊或过大而无法显示的内容：%1</translation>
    </message>
    <message>
        <source>A command cannot be confined to %1, because that holds %2, where secrets are kept. Work in a project&apos;s own folder.</source>
        <translation>无法把命令限制在 %1 内，因为其中包含存放机密的 %2。请在项目自己的文件夹中工作。</translation>
    </message>
    <message>
        <source>`%1` exited %2</source>
        <translation>`%1` 的退出码为 %2</translation>
    </message>
    <message>
        <source>`%1` did not finish</source>
        <translation>`%1` 未运行完</translation>
    </message>
    <message>
        <source>Protected files have changed: %1</source>
        <translation>受保护的文件已被更改：%1</translation>
    </message>
    <message>
        <source>Export thread</source>
        <translation>导出会话</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>更新时间</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token 用量</translation>
    </message>
    <message>
        <source>%1 in, %2 out</source>
        <translation>输入 %1，输出 %2</translation>
    </message>
    <message>
        <source>Working in the sandbox %1</source>
        <translation>在沙箱 %1 中工作</translation>
    </message>
    <message>
        <source>The sandbox was refused a connection to %1.</source>
        <translation>沙箱连接 %1 被拒绝。</translation>
    </message>
    <message>
        <source>Goal drafted: %1</source>
        <translation>已起草目标：%1</translation>
    </message>
    <message>
        <source>Allowed by the classifier.</source>
        <translation>分类器已允许。</translation>
    </message>
    <message>
        <source>Denied by the classifier.</source>
        <translation>分类器已拒绝。</translation>
    </message>
    <message>
        <source>Allowed by a rule.</source>
        <translation>规则已允许。</translation>
    </message>
    <message>
        <source>Refused by a rule.</source>
        <translation>规则已禁止。</translation>
    </message>
    <message>
        <source>Approved by the user.</source>
        <translation>用户已批准。</translation>
    </message>
    <message>
        <source>Rejected by the user.</source>
        <translation>用户已拒绝。</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Subagent %1</source>
        <translation>子智能体 %1</translation>
    </message>
    <message>
        <source>Reasoning:</source>
        <translation>思考过程：</translation>
    </message>
    <message>
        <source>Result:</source>
        <translation>结果：</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Attached: %1</source>
        <translation>附件：%1</translation>
    </message>
    <message>
        <source>Brief for %1</source>
        <translation>给 %1 的任务说明</translation>
    </message>
    <message>
        <source>The AWS profile %1 needs the AWS CLI, version 2. Install it.</source>
        <translation>AWS 配置文件 %1 需要第 2 版 AWS CLI。请先安装。</translation>
    </message>
    <message>
        <source>The AWS CLI has no credentials for the profile %1 (%2). Try &quot;aws sso login&quot;.</source>
        <translation>AWS CLI 没有配置文件 %1 的凭据（%2）。请尝试“aws sso login”。</translation>
    </message>
    <message>
        <source>Its credentials are in the system keychain.</source>
        <translation>其凭据在系统密钥环中。</translation>
    </message>
    <message>
        <source>Its credentials come from %1.</source>
        <translation>其凭据来自 %1。</translation>
    </message>
    <message>
        <source>%1 needs credentials. Set %2, or save them in the window or with &quot;gatehouse auth set %3&quot;.</source>
        <translation>%1 需要凭据。请设置 %2，或在窗口中保存，或用“gatehouse auth set %3”保存。</translation>
    </message>
    <message>
        <source>Nothing was saved. %1 needs these, each as one word: %2.</source>
        <translation>未保存任何内容。%1 需要以下各项，且每项都不能含空格：%2。</translation>
    </message>
    <message>
        <source>The credentials for %1 are not sent to &quot;%2&quot;, which is no https address.</source>
        <translation>“%2”不是 https 地址，因此不会向它发送 %1 的凭据。</translation>
    </message>
    <message>
        <source>The sandbox did not finish in time.</source>
        <translation>沙箱未能按时完成。</translation>
    </message>
    <message>
        <source>%1 sent a reply that Gatehouse does not understand. Check its address, or update Gatehouse.</source>
        <translation>Gatehouse 无法理解 %1 的回复。请检查其地址，或升级 Gatehouse。</translation>
    </message>
    <message>
        <source>%1 says: %2</source>
        <translation>%1 返回：%2</translation>
    </message>
    <message>
        <source>A limit of your %1 account is reached (%2). Wait, delete sandboxes that you no longer need, or raise the limit there.</source>
        <translation>你的 %1 账户已达到限额（%2）。请稍等、删除不再需要的沙箱，或到该服务调高限额。</translation>
    </message>
    <message>
        <source>%1 refused the credentials (%2). Check them and their rights, or save others with &quot;gatehouse auth set %3&quot;.</source>
        <translation>%1 拒绝了凭据（%2）。请检查凭据及其权限，或用“gatehouse auth set %3”另存凭据。</translation>
    </message>
    <message>
        <source>%1 has failed (%2). Try again later.</source>
        <translation>%1 出错（%2）。请稍后重试。</translation>
    </message>
    <message>
        <source>The connection to %1 at %2 failed or broke off (%3). Check the network, and try again.</source>
        <translation>与 %1（%2）的连接失败或中断（%3）。请检查网络后重试。</translation>
    </message>
    <message>
        <source>A sandbox at %1, which bills your account.</source>
        <translation>%1 上的沙箱，费用计入你的账户。</translation>
    </message>
    <message>
        <source>There is no snapshot %1.</source>
        <translation>快照 %1 不存在。</translation>
    </message>
    <message>
        <source>Gatehouse did not make %1, and so does not delete it.</source>
        <translation>%1 不是 Gatehouse 创建的，因此不会删除它。</translation>
    </message>
    <message>
        <source>%1 left the sandbox&apos;s network open.</source>
        <translation>%1 没有关闭沙箱的网络。</translation>
    </message>
    <message>
        <source>%1 cannot replace a snapshot. Delete %2 first.</source>
        <translation>%1 无法替换快照。请先删除 %2。</translation>
    </message>
    <message>
        <source>%1 cannot limit the network of one sandbox.</source>
        <translation>%1 无法单独限制某个沙箱的网络。</translation>
    </message>
    <message>
        <source>It runs at %1, and sees nothing of this computer.</source>
        <translation>它在 %1 上运行，看不到本机的任何内容。</translation>
    </message>
    <message>
        <source>%1 takes no image here.</source>
        <translation>%1 在此不接受镜像。</translation>
    </message>
    <message>
        <source>%1 has no snapshots.</source>
        <translation>%1 不支持快照。</translation>
    </message>
    <message>
        <source>%1 stops an idle sandbox. Gatehouse deletes an expired one when it next starts.</source>
        <translation>%1 会停止空闲的沙箱。Gatehouse 会在下次启动时删除已到期的沙箱。</translation>
    </message>
    <message>
        <source>%1 fixes the TTL when it creates a sandbox.</source>
        <translation>%1 在创建沙箱时就固定了 TTL。</translation>
    </message>
    <message>
        <source>%1 cannot change the network of a sandbox.</source>
        <translation>%1 无法更改沙箱的网络。</translation>
    </message>
    <message>
        <source>%1 has no interactive shell.</source>
        <translation>%1 不支持交互式 shell。</translation>
    </message>
    <message>
        <source>%1 allows whole hosts, and no single port. Leave the port out of %2.</source>
        <translation>%1 只能允许整台主机，不能只允许某个端口。请去掉 %2 中的端口。</translation>
    </message>
    <message>
        <source>A sandbox at %1 lasts %2 h at most. Choose a shorter TTL.</source>
        <translation>%1 上的沙箱最多保留 %2 小时。请选择更短的 TTL。</translation>
    </message>
    <message>
        <source>Daytona takes limits only with an image. A snapshot has its own.</source>
        <translation>Daytona 只在使用镜像时接受资源上限。快照自带上限。</translation>
    </message>
    <message>
        <source>%1 could not be transferred: %2.</source>
        <translation>无法传输 %1：%2。</translation>
    </message>
    <message>
        <source>The command may still be running at %1.</source>
        <translation>命令可能仍在 %1 上运行。</translation>
    </message>
    <message>
        <source>The shell of the sandbox at %1 gave no whole answer. It needs sh, base64 and a writable /tmp. %2</source>
        <translation>%1 上沙箱的 shell 没有给出完整的响应。它需要 sh、base64 和可写的 /tmp。%2</translation>
    </message>
    <message>
        <source>The sandbox has no folder %1.</source>
        <translation>沙箱中没有文件夹 %1。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made at %2. Set another as working_dir in config.toml.</source>
        <translation>无法在 %2 上创建文件夹 %1。请在 config.toml 中把 working_dir 设为其他文件夹。</translation>
    </message>
    <message>
        <source>Cannot use the record of the upload, %1: %2.</source>
        <translation>无法使用上传记录 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is damaged, or was saved by a newer Gatehouse.</source>
        <translation>%1 已损坏，或由更新版本的 Gatehouse 保存。</translation>
    </message>
    <message>
        <source>An upload or a review of this sandbox is under way. Try again later.</source>
        <translation>此沙箱正在上传或审查中。请稍后重试。</translation>
    </message>
    <message>
        <source>Left out %1 (%2).</source>
        <translation>已略过 %1（%2）。</translation>
    </message>
    <message>
        <source>Cannot write %1 on this computer.</source>
        <translation>无法在本机写入 %1。</translation>
    </message>
    <message>
        <source>not what was asked for</source>
        <translation>不是所请求的内容</translation>
    </message>
    <message>
        <source>Git&apos;s data</source>
        <translation>Git 的数据</translation>
    </message>
    <message>
        <source>its name is not UTF-8</source>
        <translation>名称不是 UTF-8</translation>
    </message>
    <message>
        <source>special file</source>
        <translation>特殊文件</translation>
    </message>
    <message>
        <source>a hard link to something else</source>
        <translation>指向其他内容的硬链接</translation>
    </message>
    <message>
        <source>a link that leads outside</source>
        <translation>指向外部的链接</translation>
    </message>
    <message>
        <source>There is no folder %1 on this computer.</source>
        <translation>本机上没有文件夹 %1。</translation>
    </message>
    <message>
        <source>Nothing from a sandbox is written into .git.</source>
        <translation>来自沙箱的内容不会写入 .git。</translation>
    </message>
    <message>
        <source>The whole sandbox cannot be downloaded. Choose a folder in it.</source>
        <translation>不能下载整个沙箱。请选择其中的一个文件夹。</translation>
    </message>
    <message>
        <source>A file and a folder cannot replace each other, at %1.</source>
        <translation>文件和文件夹不能互相替换：%1。</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>Download %1 from %2</source>
        <translation>从 %2 下载 %1</translation>
    </message>
    <message>
        <source>Cannot download %1.</source>
        <translation>无法下载 %1。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>The sandbox&apos;s list of files is too long. List a smaller folder.</source>
        <translation>沙箱的文件列表过长。请列出较小的文件夹。</translation>
    </message>
    <message>
        <source>The sandbox&apos;s answer makes no sense. Check that its shell prints nothing on starting, and that its find, stat and tar are those of GNU or BusyBox.</source>
        <translation>无法理解沙箱的响应。请确认其 shell 启动时没有输出，且 find、stat 和 tar 来自 GNU 或 BusyBox。</translation>
    </message>
    <message>
        <source>This computer has a version of its own, and the two cannot be merged. Approving takes the sandbox&apos;s.</source>
        <translation>本机另有一个版本，两者无法合并。批准后将采用沙箱中的版本。</translation>
    </message>
    <message>
        <source>This file has changed here too. Both changes are kept.</source>
        <translation>此文件在本机也有更改。两边的更改都会保留。</translation>
    </message>
    <message>
        <source>The same lines have changed here too. Approving writes both versions, between conflict markers.</source>
        <translation>相同的行在本机也有更改。批准后将写入两个版本，并加上冲突标记。</translation>
    </message>
    <message>
        <source>On this computer %1 is a link or a file, and nothing is written through it.</source>
        <translation>%1 在本机是链接或文件，不会通过它写入任何内容。</translation>
    </message>
    <message>
        <source>This link may lead out of the project.</source>
        <translation>此链接可能指向项目之外。</translation>
    </message>
    <message>
        <source>These are virtual environments and caches. They seldom work on another computer.</source>
        <translation>这些是虚拟环境和缓存，换一台电脑通常就不能用了。</translation>
    </message>
    <message>
        <source>These virtual environments and caches are empty, or too large to review.</source>
        <translation>这些虚拟环境和缓存为空，或过大而无法审查。</translation>
    </message>
    <message>
        <source>The project&apos;s folder, %1, no longer exists.</source>
        <translation>项目文件夹 %1 已不存在。</translation>
    </message>
    <message>
        <source>Bring back from %1</source>
        <translation>从 %1 取回</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>已略过 %1。%2</translation>
    </message>
    <message>
        <source>Cannot look at %1.</source>
        <translation>无法查看 %1。</translation>
    </message>
    <message>
        <source>%1 is not an absolute and resolved path.</source>
        <translation>%1 不是已解析的绝对路径。</translation>
    </message>
    <message>
        <source>Cannot list all of %1: %2</source>
        <translation>无法列出 %1 的全部内容：%2</translation>
    </message>
    <message>
        <source>The name of %1 is not UTF-8, so only a command can act on it.</source>
        <translation>%1 的名称不是 UTF-8，只能通过命令操作它。</translation>
    </message>
    <message>
        <source>The search failed: %1</source>
        <translation>搜索失败：%1</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>搜索已停止。</translation>
    </message>
    <message>
        <source>The sandbox&apos;s shell exited with %1.</source>
        <translation>沙箱的 shell 已退出，退出码为 %1。</translation>
    </message>
    <message>
        <source>The sandbox says: %1</source>
        <translation>沙箱返回：%1</translation>
    </message>
    <message>
        <source>The sandbox has no home folder.</source>
        <translation>沙箱没有主文件夹。</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>Cannot delete %1.</source>
        <translation>无法删除 %1。</translation>
    </message>
    <message>
        <source>The sandbox sent more than was asked for.</source>
        <translation>沙箱发送的数据多于所请求的。</translation>
    </message>
    <message>
        <source>The disk is nearly full. Free some space and try again.</source>
        <translation>磁盘即将写满。请释放一些空间后重试。</translation>
    </message>
    <message>
        <source>Cannot write to the disk: %1.</source>
        <translation>无法写入磁盘：%1。</translation>
    </message>
    <message>
        <source>Its name cannot be used on this computer.</source>
        <translation>其名称无法在本机使用。</translation>
    </message>
    <message>
        <source>It is too large to review, or cannot be read.</source>
        <translation>它过大而无法审查，或无法读取。</translation>
    </message>
    <message>
        <source>The archive from the sandbox is damaged or cut short. Try again.</source>
        <translation>来自沙箱的归档已损坏或不完整。请重试。</translation>
    </message>
    <message>
        <source>%1 changed while it was being uploaded. Try again.</source>
        <translation>%1 在上传期间发生了变化。请重试。</translation>
    </message>
    <message>
        <source>Cannot pack %1: %2.</source>
        <translation>无法打包 %1：%2。</translation>
    </message>
    <message>
        <source>%1 holds too many files. Pack it, and upload that.</source>
        <translation>%1 中的文件过多。请打包后再上传。</translation>
    </message>
    <message numerus="yes">
        <source>Upload %n file(s) to %1</source>
        <translation>
            <numerusform>上传 %n 个文件到 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot upload to %1.</source>
        <translation>无法上传到 %1。</translation>
    </message>
    <message>
        <source>%1 is or holds your home folder, which is never uploaded. Choose a project&apos;s own folder.</source>
        <translation>%1 是你的主文件夹或包含主文件夹，而主文件夹绝不会被上传。请选择项目自己的文件夹。</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Clear an earlier upload</source>
        <translation>清除先前上传的内容</translation>
    </message>
    <message>
        <source>Run the setup script %1</source>
        <translation>运行初始化脚本 %1</translation>
    </message>
    <message numerus="yes">
        <source>The setup script did not end in %n minute(s).</source>
        <translation>
            <numerusform>初始化脚本在 %n 分钟内没有结束。</numerusform>
        </translation>
    </message>
    <message>
        <source>The setup script failed with exit code %1.</source>
        <translation>初始化脚本失败，退出码为 %1。</translation>
    </message>
    <message>
        <source>The sandbox %1 was left half made or half deleted. Delete it.</source>
        <translation>沙箱 %1 创建或删除到一半就中断了。请删除它。</translation>
    </message>
    <message>
        <source>The sandbox %1 is not ready yet.</source>
        <translation>沙箱 %1 尚未就绪。</translation>
    </message>
    <message>
        <source>The sandbox %1 has reached the end of its TTL.</source>
        <translation>沙箱 %1 已到期。</translation>
    </message>
    <message>
        <source>This system has user namespaces switched off. To switch them on, run: %1</source>
        <translation>此系统关闭了用户命名空间。要开启，请运行：%1</translation>
    </message>
    <message>
        <source>AppArmor forbids user namespaces here. To allow them for bubblewrap, run: %1</source>
        <translation>AppArmor 禁止在此使用用户命名空间。要为 bubblewrap 放行，请运行：%1</translation>
    </message>
    <message>
        <source>If Gatehouse runs in a container, that must allow user namespaces. Otherwise choose another provider.</source>
        <translation>如果 Gatehouse 在容器中运行，该容器必须允许用户命名空间。否则请选择其他提供方。</translation>
    </message>
    <message>
        <source>A local sandbox needs bwrap. Install the package bubblewrap.</source>
        <translation>本地沙箱需要 bwrap。请安装软件包 bubblewrap。</translation>
    </message>
    <message>
        <source>A local sandbox&apos;s network needs socat. Install the package socat.</source>
        <translation>本地沙箱联网需要 socat。请安装软件包 socat。</translation>
    </message>
    <message>
        <source>The sandbox could not be set up, and nothing was run (%1).</source>
        <translation>沙箱未能建立，未运行任何内容（%1）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a variable.</source>
        <translation>“%1”不能用作变量名。</translation>
    </message>
    <message>
        <source>A command cannot hold a NUL character.</source>
        <translation>命令不能包含 NUL 字符。</translation>
    </message>
    <message>
        <source>The container&apos;s state is &quot;%1&quot;.</source>
        <translation>容器的状态为“%1”。</translation>
    </message>
    <message>
        <source>A container, made from an image by %1.</source>
        <translation>由 %1 根据镜像创建的容器。</translation>
    </message>
    <message>
        <source>It runs wherever %1 is set up to run containers.</source>
        <translation>它在 %1 所配置的容器运行位置上运行。</translation>
    </message>
    <message>
        <source>A container has the programs of its image.</source>
        <translation>容器使用其镜像中的程序。</translation>
    </message>
    <message>
        <source>Gatehouse deletes an expired sandbox when it next starts.</source>
        <translation>Gatehouse 会在下次启动时删除已到期的沙箱。</translation>
    </message>
    <message>
        <source>A container&apos;s network is off or open. Only local sandboxes have an allowlist.</source>
        <translation>容器的网络只能关闭或开放。只有本地沙箱支持允许列表。</translation>
    </message>
    <message>
        <source>%1 cannot reach its engine. Start it.</source>
        <translation>%1 无法连接其引擎。请启动引擎。</translation>
    </message>
    <message>
        <source>This system gives %1 no control group for &quot;%2&quot;.</source>
        <translation>此系统没有为 %1 提供“%2”控制组。</translation>
    </message>
    <message>
        <source>Another container is named %1 already.</source>
        <translation>已有另一个名为 %1 的容器。</translation>
    </message>
    <message>
        <source>The container %1 stopped answering, so the command&apos;s outcome is unknown.</source>
        <translation>容器 %1 不再响应，命令的结果未知。</translation>
    </message>
    <message>
        <source>The container %1 cannot be entered (%2).</source>
        <translation>无法进入容器 %1（%2）。</translation>
    </message>
    <message>
        <source>%1 is also on a network that Gatehouse did not connect it to.</source>
        <translation>%1 还连接着一个并非由 Gatehouse 接入的网络。</translation>
    </message>
    <message>
        <source>%1 is not on the PATH. Install it.</source>
        <translation>PATH 中没有 %1。请先安装。</translation>
    </message>
    <message>
        <source>&quot;%1 %2&quot; failed: %3</source>
        <translation>“%1 %2”失败：%3</translation>
    </message>
    <message>
        <source>%1 did not describe the container %2.</source>
        <translation>%1 没有返回容器 %2 的信息。</translation>
    </message>
    <message>
        <source>Kubernetes refused the credentials (%1). Log in with kubectl, as a user who may manage pods and network policies.</source>
        <translation>Kubernetes 拒绝了凭据（%1）。请用 kubectl 以有权管理 Pod 和网络策略的用户登录。</translation>
    </message>
    <message>
        <source>A pod in your cluster, made by kubectl.</source>
        <translation>由 kubectl 在你的集群中创建的 Pod。</translation>
    </message>
    <message>
        <source>A NetworkPolicy knows no host names, so a pod&apos;s network is off or open.</source>
        <translation>NetworkPolicy 不识别主机名，因此 Pod 的网络只能关闭或开放。</translation>
    </message>
    <message>
        <source>The pod reaches the cluster&apos;s API in spite of its NetworkPolicy.</source>
        <translation>尽管有 NetworkPolicy，Pod 仍能访问集群的 API。</translation>
    </message>
    <message>
        <source>The pod&apos;s NetworkPolicy cannot be tried out without timeout, and bash or nc, in its image.</source>
        <translation>镜像中需要有 timeout 以及 bash 或 nc，才能验证 Pod 的 NetworkPolicy。</translation>
    </message>
    <message>
        <source>Ask for an open network, or set trust_network_policy if you know that the cluster enforces such policies.</source>
        <translation>请改用开放的网络；如果你确定集群会强制执行此类策略，也可以设置 trust_network_policy。</translation>
    </message>
    <message>
        <source>On this computer, confined by bubblewrap.</source>
        <translation>在本机上运行，由 bubblewrap 隔离。</translation>
    </message>
    <message>
        <source>It uses this computer&apos;s programs, and no image.</source>
        <translation>它使用本机的程序，不使用镜像。</translation>
    </message>
    <message>
        <source>It runs on this computer.</source>
        <translation>它在本机上运行。</translation>
    </message>
    <message>
        <source>bubblewrap cannot limit processor time. podman and docker can.</source>
        <translation>bubblewrap 无法限制处理器时间，podman 和 docker 可以。</translation>
    </message>
    <message>
        <source>Linux does not limit the processes of root.</source>
        <translation>Linux 不限制 root 的进程数。</translation>
    </message>
    <message>
        <source>Only a part of its files is there.</source>
        <translation>它的文件不完整。</translation>
    </message>
    <message>
        <source>Another snapshot is being saved as %1. Try again.</source>
        <translation>另一个快照正在保存为 %1。请重试。</translation>
    </message>
    <message>
        <source>%1 could not be started: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>The provider program for %1 does not answer.</source>
        <translation>%1 的提供方程序没有响应。</translation>
    </message>
    <message>
        <source>The provider program for %1 speaks version %2 of the protocol, and Gatehouse version %3. Update the older of them.</source>
        <translation>%1 的提供方程序使用第 %2 版协议，而 Gatehouse 使用第 %3 版。请升级较旧的一方。</translation>
    </message>
    <message>
        <source>The provider program for %1 ended with code %2 and no answer. %3</source>
        <translation>%1 的提供方程序未作响应就已退出，退出码为 %2。%3</translation>
    </message>
    <message>
        <source>The provider program for %1 sent a message of over 16 MiB.</source>
        <translation>%1 的提供方程序发送了超过 16 MiB 的消息。</translation>
    </message>
    <message>
        <source>The provider program for %1 wrote what is not part of the protocol: %2</source>
        <translation>%1 的提供方程序输出了协议之外的内容：%2</translation>
    </message>
    <message>
        <source>Its program does not offer &quot;%1&quot;.</source>
        <translation>其程序不提供“%1”。</translation>
    </message>
    <message>
        <source>%1 is false in config.toml.</source>
        <translation>%1 在 config.toml 中为 false。</translation>
    </message>
    <message>
        <source>The provider program for %1 gave no known state, or no absolute working folder.</source>
        <translation>%1 的提供方程序没有给出已知的状态，或没有给出工作文件夹的绝对路径。</translation>
    </message>
    <message>
        <source>The provider program for %1 gave no exit code from 0 to 255.</source>
        <translation>%1 的提供方程序没有给出 0 到 255 之间的退出码。</translation>
    </message>
    <message>
        <source>Correct its command in config.toml.</source>
        <translation>请在 config.toml 中更正其 command。</translation>
    </message>
    <message>
        <source>Install %1.</source>
        <translation>请安装 %1。</translation>
    </message>
    <message>
        <source>The provider %1 needs the program %2, which is missing or not executable. %3</source>
        <translation>提供方 %1 需要程序 %2，但该程序不存在或不可执行。%3</translation>
    </message>
    <message>
        <source>The sandbox provider %1 has no program. Set its command in config.toml, or install %2.</source>
        <translation>沙箱提供方 %1 没有对应的程序。请在 config.toml 中设置其 command，或安装 %2。</translation>
    </message>
    <message>
        <source>There is no sandbox provider &quot;%1&quot;.</source>
        <translation>没有“%1”这个沙箱提供方。</translation>
    </message>
    <message>
        <source>These are known: %1.</source>
        <translation>已知的有：%1。</translation>
    </message>
    <message>
        <source>The sandbox&apos;s files could not be copied (%1).</source>
        <translation>无法复制沙箱的文件（%1）。</translation>
    </message>
    <message>
        <source>%1 could not be deleted (%2).</source>
        <translation>无法删除 %1（%2）。</translation>
    </message>
    <message>
        <source>%1 is not an absolute path.</source>
        <translation>%1 不是绝对路径。</translation>
    </message>
    <message>
        <source>There is no file %1 in the sandbox.</source>
        <translation>沙箱中没有文件 %1。</translation>
    </message>
    <message>
        <source>The sandbox sent more than the %1 bytes expected.</source>
        <translation>沙箱发送的数据超过了预期的 %1 字节。</translation>
    </message>
    <message>
        <source>%1 cannot start the sandbox %2 again.</source>
        <translation>%1 无法再次启动沙箱 %2。</translation>
    </message>
    <message>
        <source>The %1 sandbox %2 no longer exists.</source>
        <translation>%1 沙箱 %2 已不存在。</translation>
    </message>
    <message>
        <source>The sandbox %1 no longer exists. %2</source>
        <translation>沙箱 %1 已不存在。%2</translation>
    </message>
    <message>
        <source>The sandbox %1 has failed. %2</source>
        <translation>沙箱 %1 出现故障。%2</translation>
    </message>
    <message>
        <source>The sandbox %1 was not ready in time. Try again, or raise sandboxes.start_timeout in config.toml.</source>
        <translation>沙箱 %1 未能按时就绪。请重试，或调高 config.toml 中的 sandboxes.start_timeout。</translation>
    </message>
    <message>
        <source>There is no record of this sandbox.</source>
        <translation>没有此沙箱的记录。</translation>
    </message>
    <message>
        <source>The sandbox&apos;s record, %1, is damaged.</source>
        <translation>沙箱的记录 %1 已损坏。</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translation>无法删除 %1：%2。</translation>
    </message>
    <message>
        <source>%1 must be a folder that only you can open. Remove it.</source>
        <translation>%1 必须是只有你能打开的文件夹。请删除它。</translation>
    </message>
    <message>
        <source>The connection to %1 ended before the command did, so its outcome is unknown.</source>
        <translation>命令尚未结束，与 %1 的连接就已断开，结果未知。</translation>
    </message>
    <message>
        <source>Check that &quot;ssh %1&quot; works in a terminal.</source>
        <translation>请确认“ssh %1”能在终端中正常使用。</translation>
    </message>
    <message>
        <source>The host&apos;s key has changed. Find out why before you trust %1 again.</source>
        <translation>主机密钥已改变。请查明原因后再信任 %1。</translation>
    </message>
    <message>
        <source>Run &quot;ssh %1&quot; once in a terminal, to check and accept the host&apos;s key.</source>
        <translation>请先在终端中运行一次“ssh %1”，核对并接受主机密钥。</translation>
    </message>
    <message>
        <source>Gatehouse cannot ask for a password. Load your key for %1 with ssh-add.</source>
        <translation>Gatehouse 无法询问密码。请用 ssh-add 加载用于 %1 的密钥。</translation>
    </message>
    <message>
        <source>Cannot reach %1 (%2). %3</source>
        <translation>无法连接 %1（%2）。%3</translation>
    </message>
    <message>
        <source>A folder on another computer, with all the rights of your account there.</source>
        <translation>另一台电脑上的文件夹，拥有你在那里的账户的全部权限。</translation>
    </message>
    <message>
        <source>It uses the programs that the host has.</source>
        <translation>它使用该主机上的程序。</translation>
    </message>
    <message>
        <source>ssh has no snapshots.</source>
        <translation>ssh 不支持快照。</translation>
    </message>
    <message>
        <source>ssh cannot set limits.</source>
        <translation>ssh 无法设置资源上限。</translation>
    </message>
    <message>
        <source>ssh cannot limit a host&apos;s network, so it must be open.</source>
        <translation>ssh 无法限制主机的网络，因此网络必须开放。</translation>
    </message>
    <message>
        <source>ssh is not on the PATH. Install the package openssh-client.</source>
        <translation>PATH 中没有 ssh。请安装软件包 openssh-client。</translation>
    </message>
    <message>
        <source>An ssh sandbox needs a host. Choose one, or set sandboxes.providers.ssh.params.host in config.toml.</source>
        <translation>ssh 沙箱需要主机。请选择一台，或在 config.toml 中设置 sandboxes.providers.ssh.params.host。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a host.</source>
        <translation>“%1”不是主机名。</translation>
    </message>
    <message>
        <source>Your home folder on %1 cannot be entered.</source>
        <translation>无法进入你在 %1 上的主文件夹。</translation>
    </message>
    <message>
        <source>%1 cannot be used on %2 (%3).</source>
        <translation>无法在 %2 上使用 %1（%3）。</translation>
    </message>
    <message>
        <source>The toolchain %1 is not a folder. Give its whole path.</source>
        <translation>工具链 %1 不是文件夹。请给出完整路径。</translation>
    </message>
    <message>
        <source>The toolchain %1 would show the sandbox %2, where secrets are kept. Choose a narrower folder.</source>
        <translation>工具链 %1 会让沙箱看到存放机密的 %2。请选择范围更小的文件夹。</translation>
    </message>
    <message>
        <source>The toolchain %1 lies where the sandbox has folders of its own. Move it.</source>
        <translation>工具链 %1 所在的位置与沙箱自己的文件夹冲突。请移动它。</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>未保存任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>The sandbox %1 was not ready after %n second(s). Allow more with --sandbox-start-timeout or sandboxes.start_timeout.</source>
        <translation>
            <numerusform>沙箱 %1 在 %n 秒后仍未就绪。可用 --sandbox-start-timeout 或 sandboxes.start_timeout 延长等待时间。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sandbox %1 holds unreviewed work, which an upload would overwrite. Review it, or leave out the upload.</source>
        <translation>沙箱 %1 中有未审查的工作，上传会将其覆盖。请先审查，或不要上传。</translation>
    </message>
    <message numerus="yes">
        <source>Uploaded %n file(s).</source>
        <translation>
            <numerusform>已上传 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying again waits for this same sandbox.</source>
        <translation>重试时会继续等待同一个沙箱。</translation>
    </message>
    <message>
        <source>The whole log is in %1</source>
        <translation>完整日志位于 %1</translation>
    </message>
    <message>
        <source>The sandbox %1 may be left running. %2</source>
        <translation>沙箱 %1 可能仍在运行。%2</translation>
    </message>
    <message>
        <source>The sandbox has been deleted.</source>
        <translation>沙箱已删除。</translation>
    </message>
    <message>
        <source>No sandbox has the ID “%1”. “gatehouse sandbox list” shows them.</source>
        <translation>没有 ID 为“%1”的沙箱。可用“gatehouse sandbox list”查看。</translation>
    </message>
    <message>
        <source>The record %1 is damaged. Delete the sandbox at its provider, then run “gatehouse sandbox rm --forget %2”.</source>
        <translation>记录 %1 已损坏。请在提供方处删除该沙箱，然后运行“gatehouse sandbox rm --forget %2”。</translation>
    </message>
    <message>
        <source>Cannot delete %1. Check its permissions.</source>
        <translation>无法删除 %1。请检查其权限。</translation>
    </message>
    <message>
        <source>Cannot read %1, which says what to mask.</source>
        <translation>无法读取 %1，其中记录了需要遮蔽的内容。</translation>
    </message>
    <message>
        <source>Gatehouse has forgotten the sandbox %1, and left it as it is.</source>
        <translation>Gatehouse 已移除沙箱 %1 的记录，沙箱本身保持原样。</translation>
    </message>
    <message>
        <source>The sandbox %1 was gone already.</source>
        <translation>沙箱 %1 早已不存在。</translation>
    </message>
    <message>
        <source>Deleted the sandbox %1.</source>
        <translation>已删除沙箱 %1。</translation>
    </message>
    <message>
        <source>No patch could hold some of its changes.</source>
        <translation>其中部分更改无法写入补丁。</translation>
    </message>
    <message>
        <source>Its unreviewed work is saved, for git apply, in %1</source>
        <translation>其中未审查的工作已保存到 %1，可用 git apply 应用</translation>
    </message>
    <message>
        <source>The sandbox %1 is being deleted already.</source>
        <translation>沙箱 %1 已在删除中。</translation>
    </message>
    <message>
        <source>The sandbox %1 is kept, because its work could not be saved. %2 To delete it all the same: gatehouse sandbox rm --discard %1</source>
        <translation>沙箱 %1 中的工作未能保存，因此保留了沙箱。%2如果仍要删除：gatehouse sandbox rm --discard %1</translation>
    </message>
    <message>
        <source>Its work is in %1</source>
        <translation>其中的工作保存在 %1</translation>
    </message>
    <message>
        <source>The sandbox %1 was not deleted. %2 %3</source>
        <translation>沙箱 %1 未删除。%2%3</translation>
    </message>
    <message>
        <source>The sandbox %1 holds %2. Start the thread in that folder.</source>
        <translation>沙箱 %1 中是 %2。请在该文件夹中开始会话。</translation>
    </message>
    <message>
        <source>The %1 profile needs the project uploaded, and the sandbox %2 lacks it.</source>
        <translation>%1 预设要求上传项目，而沙箱 %2 中没有项目。</translation>
    </message>
    <message>
        <source>The %1 profile needs a network that is off or limited to a list, and that of the sandbox %2 is open.</source>
        <translation>%1 预设要求关闭网络或限制在列表内，而沙箱 %2 的网络是开放的。</translation>
    </message>
    <message>
        <source>A TTL must be at least one second.</source>
        <translation>TTL 至少为一秒。</translation>
    </message>
    <message>
        <source>There is a snapshot %1 already.</source>
        <translation>快照 %1 已存在。</translation>
    </message>
    <message>
        <source>The %1 profile runs no setup script from the project, and %2 is one. Read it, and use a copy outside the project.</source>
        <translation>%1 预设不运行来自项目的初始化脚本，而 %2 正是这样的脚本。请先阅读它，再使用项目之外的副本。</translation>
    </message>
    <message>
        <source>The sandbox %1 belongs to %2, not to %3.</source>
        <translation>沙箱 %1 属于 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>The sandbox %1 holds another project, %2.</source>
        <translation>沙箱 %1 中是另一个项目：%2。</translation>
    </message>
    <message>
        <source>The %1 profile needs a closed network, which %2 cannot give.</source>
        <translation>%1 预设需要封闭的网络，而 %2 无法提供。</translation>
    </message>
    <message>
        <source>%1 cannot attach to a sandbox by its ID.</source>
        <translation>%1 无法按 ID 连接沙箱。</translation>
    </message>
    <message>
        <source>--sandbox-id attaches to a sandbox, and --sandbox-snapshot-name creates one. Give one or the other.</source>
        <translation>--sandbox-id 用于连接已有沙箱，--sandbox-snapshot-name 用于创建沙箱。两者只能选一个。</translation>
    </message>
    <message>
        <source>--sandbox-id leaves the sandbox&apos;s life as it is, so it takes no TTL.</source>
        <translation>--sandbox-id 不改变沙箱的存活时间，因此不接受 TTL。</translation>
    </message>
    <message>
        <source>The %1 profile needs a network that is off or limited to a list of hosts.</source>
        <translation>%1 预设要求关闭网络，或把网络限制在主机列表内。</translation>
    </message>
    <message>
        <source>Starting the sandbox %1</source>
        <translation>正在启动沙箱 %1</translation>
    </message>
    <message>
        <source>Uploading the project</source>
        <translation>正在上传项目</translation>
    </message>
    <message>
        <source>Running the setup script</source>
        <translation>正在运行初始化脚本</translation>
    </message>
    <message>
        <source>Taking the snapshot</source>
        <translation>正在创建快照</translation>
    </message>
    <message>
        <source>Limiting the network</source>
        <translation>正在限制网络</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no length of time. Give seconds, or write 45s, 30m, 2h or 7d.</source>
        <translation>“%1”不是时长。请给出秒数，或写成 45s、30m、2h、7d。</translation>
    </message>
    <message>
        <source>It is not a text file. Save it as plain text.</source>
        <translation>它不是文本文件。请保存为纯文本。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>它是空的。</translation>
    </message>
    <message>
        <source>The setup script %1 would send what looks secret into the sandbox: %2. To send it, name it in sandboxes.pass_env in your configuration, or tick it in the window.</source>
        <translation>初始化脚本 %1 会把疑似机密的内容送入沙箱：%2。如需发送，请在配置的 sandboxes.pass_env 中列出，或在窗口中勾选。</translation>
    </message>
    <message>
        <source>Cannot use the setup script %1. %2</source>
        <translation>无法使用初始化脚本 %1。%2</translation>
    </message>
    <message>
        <source>No terminal was found. Set TERMINAL, or run this in one: gatehouse sandbox shell %1</source>
        <translation>找不到终端。请设置 TERMINAL，或在终端中运行：gatehouse sandbox shell %1</translation>
    </message>
    <message>
        <source>The sandbox gave something else than it should: %1</source>
        <translation>沙箱返回的内容与预期不符：%1</translation>
    </message>
    <message>
        <source>Try the provider out</source>
        <translation>试用提供方</translation>
    </message>
    <message>
        <source>Cannot read %1 from the repository: %2.</source>
        <translation>无法从仓库读取 %1：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be looked up, because %2 is not in a Git checkout that can be read (%3).</source>
        <translation>无法查找“%1”，因为 %2 不在可读取的 Git 工作区中（%3）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a commit of the repository at %2. Check the name; a shallow clone may have to fetch it first.</source>
        <translation>“%1”不是 %2 处仓库中的提交。请检查名称；浅克隆可能需要先获取它。</translation>
    </message>
    <message>
        <source>%1 is outside its repository&apos;s work tree, %2.</source>
        <translation>%1 位于其仓库的工作树 %2 之外。</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files, which is too many to keep track of. Work in a project&apos;s own folder, or list the large folders in .gitignore.</source>
        <translation>%1 中的文件超过 %2 个，多到无法跟踪。请在项目自己的文件夹中工作，或把大文件夹列入 .gitignore。</translation>
    </message>
    <message>
        <source>The snapshot was stopped.</source>
        <translation>快照已停止。</translation>
    </message>
    <message>
        <source>Cannot save a snapshot in %1: %2.</source>
        <translation>无法在 %1 中保存快照：%2。</translation>
    </message>
    <message>
        <source>A snapshot in %1 is missing or damaged: %2.</source>
        <translation>%1 中有快照丢失或损坏：%2。</translation>
    </message>
    <message>
        <source>%1 holds more than %2, which is too much to keep track of. Work in a project&apos;s own folder, or list the large folders in .gitignore.</source>
        <translation>%1 中的内容超过 %2，大到无法跟踪。请在项目自己的文件夹中工作，或把大文件夹列入 .gitignore。</translation>
    </message>
    <message>
        <source>A sandbox cannot be compared with a commit, because the repository stays on this computer. Leave out --base.</source>
        <translation>仓库留在本机，因此无法把沙箱与提交进行比较。请去掉 --base。</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is missing. Install the package libqt6sql6-sqlite.</source>
        <translation>缺少 Qt 的 SQLite 驱动。请安装软件包 libqt6sql6-sqlite。</translation>
    </message>
    <message>
        <source>The thread store %1 is damaged (%2). Restore it from a backup, or move it away to start an empty one.</source>
        <translation>会话库 %1 已损坏（%2）。请从备份恢复，或把它移走以新建空库。</translation>
    </message>
    <message>
        <source>Cannot use the thread store %1 (%2). Check that it is writable and its disk is not full.</source>
        <translation>无法使用会话库 %1（%2）。请确认它可写且磁盘未满。</translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation>它不是 JSON 对象。</translation>
    </message>
    <message>
        <source>Rule %1 in %2 is damaged. Restore that file from a backup, or delete the row from its table “rules”.</source>
        <translation>%2 中的规则 %1 已损坏。请从备份恢复该文件，或从其“rules”表中删除该行。</translation>
    </message>
    <message>
        <source>Your threads in %1 were saved by a newer Gatehouse (format %2; this one reads up to %3). They have been left as they are. Please update Gatehouse to open them.</source>
        <translation>%1 中的会话由更新版本的 Gatehouse 保存（格式 %2，此版本最高支持 %3），现保持原样。请升级 Gatehouse 后再打开。</translation>
    </message>
    <message>
        <source>This thread is running elsewhere. Stop it there, or wait until it ends.</source>
        <translation>此会话正在别处运行。请在那里停止它，或等它结束。</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2.</source>
        <translation>无法锁定 %1：%2。</translation>
    </message>
    <message>
        <source>Entry %1 of the thread %2 cannot be read: %3</source>
        <translation>无法读取会话 %2 的第 %1 条记录：%3</translation>
    </message>
    <message>
        <source>No thread has the ID “%1”. “gatehouse threads list” shows them.</source>
        <translation>没有 ID 为“%1”的会话。可用“gatehouse threads list”查看。</translation>
    </message>
    <message>
        <source>Several threads have an ID that starts with “%1”. Give more of it.</source>
        <translation>有多个会话的 ID 以“%1”开头。请多写几位。</translation>
    </message>
    <message>
        <source>A thread&apos;s title cannot be empty.</source>
        <translation>会话标题不能为空。</translation>
    </message>
    <message>
        <source>That action is missing from the thread store, or damaged.</source>
        <translation>该操作在会话库中不存在或已损坏。</translation>
    </message>
    <message>
        <source>The character “%1” (%2) cannot be written in %3, the file&apos;s encoding. Use another character or an escape sequence, or convert the file first.</source>
        <translation>字符“%1”（%2）无法用文件的编码 %3 写入。请改用其他字符或转义序列，或先转换文件的编码。</translation>
    </message>
    <message>
        <source>This system does not know the encoding “%1”. Choose another one.</source>
        <translation>此系统不支持编码“%1”。请选择其他编码。</translation>
    </message>
    <message>
        <source>The new text holds U+FFFD, which only stands for bytes of the file that cannot be decoded. Change the text on each side separately.</source>
        <translation>新文本含有 U+FFFD，它只是文件中无法解码的字节的占位符。请分别修改它两侧的文本。</translation>
    </message>
    <message>
        <source>Written in %1, the file&apos;s encoding, the new text would read back as something else. Use other characters, or convert the file first.</source>
        <translation>新文本用文件的编码 %1 写入后，读出来会变成别的内容。请改用其他字符，或先转换文件的编码。</translation>
    </message>
    <message>
        <source>You rejected that, so nothing happened. A real model would read your note and try another way. Send any message to see the proposal again, or go on.</source>
        <translation>你拒绝了，所以什么都没有发生。真实的模型会阅读你的备注并换一种做法。发送任意消息可再看一次提议，也可以直接继续。</translation>
    </message>
    <message>
        <source>That could not be done here, so I am skipping the rest of this step. The reason:</source>
        <translation>这在此处无法完成，所以我跳过这一步余下的部分。原因：</translation>
    </message>
    <message>
        <source>I will read the script first. Reading needs no approval.</source>
        <translation>我先读一下脚本。读取不需要批准。</translation>
    </message>
    <message>
        <source>That line has been changed already, so I will only run the script.</source>
        <translation>那一行已经改过了，所以我只运行脚本。</translation>
    </message>
    <message>
        <source>The cents lack a leading zero. This adds it.</source>
        <translation>表示“分”的两位数字少了前导零，这处修改把它补上。</translation>
    </message>
    <message>
        <source>The cents lack a leading zero, and the first hunk adds it. Nobody asked for the second: drop that one, and approve the rest.</source>
        <translation>表示“分”的两位数字少了前导零，第一个修改块把它补上。第二个修改块没人要求过：请舍弃它，批准其余部分。</translation>
    </message>
    <message>
        <source>You changed my proposal, and only your version was written. Next I will run the script. A command waits for you too.</source>
        <translation>你修改了我的提议，写入的只有你的版本。接下来我要运行脚本。命令同样要等你批准。</translation>
    </message>
    <message>
        <source>It is written as you saw it. Next I will run the script. A command waits for you too.</source>
        <translation>已按你看到的样子写入。接下来我要运行脚本。命令同样要等你批准。</translation>
    </message>
    <message>
        <source>The total now reads 7.05. Nothing was written or run before you had seen it. That is all for this step.</source>
        <translation>现在总额是 7.05。在你过目之前，没有写入或运行任何内容。这一步到此结束。</translation>
    </message>
    <message>
        <source>The total still does not read 7.05. Send any message and I will look again, or go on.</source>
        <translation>总额仍然不是 7.05。发送任意消息我会再看一次，也可以直接继续。</translation>
    </message>
    <message>
        <source>I said that it was done, but Gatehouse ran the checks and they disagree. Back to work.</source>
        <translation>我说已经完成了，但 Gatehouse 运行了检查，结果并非如此。我接着做。</translation>
    </message>
    <message>
        <source>I will read the script first.</source>
        <translation>我先读一下脚本。</translation>
    </message>
    <message>
        <source>Done. This time too, the checks have the last word.</source>
        <translation>完成了。这一次同样由检查说了算。</translation>
    </message>
    <message>
        <source>Done! Everything works now.</source>
        <translation>完成了！现在一切正常。</translation>
    </message>
    <message>
        <source>My script has no change that would meet the remaining criteria.</source>
        <translation>我的剧本里没有能达成其余标准的修改。</translation>
    </message>
    <message>
        <source>I have nothing left to change, so the checks decide.</source>
        <translation>我没有什么可改的了，交给检查来判定。</translation>
    </message>
    <message>
        <source>This deletes a file, but only in the sandbox, which has its own copy of the project and no network.</source>
        <translation>这会删除一个文件，但只发生在沙箱里。沙箱有自己的项目副本，且不能联网。</translation>
    </message>
    <message>
        <source>In the sandbox, `receipt.txt` is new and `basket.txt` is gone. The project itself has not changed: review the changes below, and bring back only those that you want.</source>
        <translation>在沙箱中，新增了 `receipt.txt`，删除了 `basket.txt`。项目本身没有变化：请在下方审查这些更改，只取回你想要的。</translation>
    </message>
    <message>
        <source>Blank lines are skipped</source>
        <translation>跳过空行</translation>
    </message>
    <message>
        <source>Comments are skipped</source>
        <translation>跳过注释</translation>
    </message>
    <message>
        <source>In this step I work only on an accepted goal. Send `%1` and accept the criteria, or go on.</source>
        <translation>在这一步，我只处理已接受的目标。请发送 `%1` 并接受标准，也可以直接继续。</translation>
    </message>
    <message>
        <source>The receipt shows a total of 7.5, and it should be 7.05. Fix it.</source>
        <translation>小票上的总额显示为 7.5，应该是 7.05。请修复。</translation>
    </message>
    <message>
        <source>A basket may hold blank lines and comments</source>
        <translation>购物篮中可以有空行和注释</translation>
    </message>
    <message>
        <source>Save the receipt to a file, and delete the basket.</source>
        <translation>把小票保存到文件，然后删除购物篮。</translation>
    </message>
    <message>
        <source>The tour&apos;s model is a script, and can judge nothing. That takes a real model.</source>
        <translation>导览中的模型只是剧本，无法做出评判。这需要真实的模型。</translation>
    </message>
    <message>
        <source>I am a script and cannot read your message, so I keep to this step.</source>
        <translation>我只是剧本，读不懂你的消息，所以仍按这一步进行。</translation>
    </message>
    <message>
        <source>What stands before the @ is a user name, not the site. This request goes to %1.</source>
        <translation>@ 之前的部分是用户名，不是网站。此请求将发往 %1。</translation>
    </message>
    <message>
        <source>This host mixes alphabets, as names that imitate another site do. It reads as %1, but is really %2.</source>
        <translation>此主机名混用了多种字母，仿冒网站常这样做。它看起来是 %1，实际是 %2。</translation>
    </message>
    <message>
        <source>This host has letters outside ASCII, which can look like others. It reads as %1, and is really %2.</source>
        <translation>此主机名含有非 ASCII 字母，可能与其他字母形似。它看起来是 %1，实际是 %2。</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>已被停止。</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>保存文件</translation>
    </message>
    <message>
        <source>“%1” cannot be a name. Choose one without a slash.</source>
        <translation>“%1”不能用作名称。名称中不能有斜杠。</translation>
    </message>
    <message>
        <source>Rename a file</source>
        <translation>重命名文件</translation>
    </message>
    <message>
        <source>There is already something named %1. Choose another name.</source>
        <translation>已存在名为 %1 的项。请换一个名称。</translation>
    </message>
    <message>
        <source>%1 could not be renamed. %2</source>
        <translation>无法重命名 %1。%2</translation>
    </message>
    <message>
        <source>The working folder itself cannot be deleted.</source>
        <translation>不能删除工作文件夹本身。</translation>
    </message>
    <message>
        <source>The folder of %1 has changed. Refresh the list.</source>
        <translation>%1 所在的文件夹已发生变化。请刷新列表。</translation>
    </message>
    <message>
        <source>Delete a file</source>
        <translation>删除文件</translation>
    </message>
    <message>
        <source>%1 could not be deleted. %2</source>
        <translation>无法删除 %1。%2</translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation>运行命令</translation>
    </message>
    <message>
        <source>Commands need bash, which is not on the PATH. Install it.</source>
        <translation>运行命令需要 bash，但 PATH 中没有。请先安装。</translation>
    </message>
    <message>
        <source>The command&apos;s folder, %1, no longer exists.</source>
        <translation>命令所在的文件夹 %1 已不存在。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>A path cannot be empty or hold a NUL character.</source>
        <translation>路径不能为空，也不能包含 NUL 字符。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file, so file tools leave it alone.</source>
        <translation>%1 不是普通文件，文件工具不会处理它。</translation>
    </message>
    <message>
        <source>%1 is too large: it has %2 bytes, and the limit is %3. Search it, or use a command.</source>
        <translation>%1 过大：有 %2 字节，而上限为 %3。请改用搜索或命令。</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 是文件，不是文件夹。</translation>
    </message>
    <message>
        <source>%1 leads into /proc, /sys or /dev, which file tools leave alone.</source>
        <translation>%1 指向 /proc、/sys 或 /dev，文件工具不会处理这些位置。</translation>
    </message>
    <message>
        <source>%1 has changed since this action was prepared, so it was left as it is.</source>
        <translation>%1 在此操作准备好之后发生了变化，因此保持原样。</translation>
    </message>
    <message>
        <source>Check the owner and permissions of it and of its folder.</source>
        <translation>请检查它及其所在文件夹的所有者和权限。</translation>
    </message>
    <message>
        <source>Free some space and try again.</source>
        <translation>请释放一些空间后重试。</translation>
    </message>
    <message>
        <source>Your login shell, %1, took too long to start.</source>
        <translation>你的登录 shell（%1）启动耗时过长。</translation>
    </message>
    <message>
        <source>Your login shell, %1, did not tell its PATH.</source>
        <translation>你的登录 shell（%1）没有给出 PATH。</translation>
    </message>
    <message>
        <source>Commands may not find all of your tools. Mend its profile, or start Gatehouse from a terminal.</source>
        <translation>命令可能找不到你的部分工具。请修复 shell 的配置文件，或从终端启动 Gatehouse。</translation>
    </message>
    <message>
        <source>Searching needs ripgrep, and rg is not on the PATH. Install ripgrep.</source>
        <translation>搜索需要 ripgrep，但 PATH 中没有 rg。请安装 ripgrep。</translation>
    </message>
    <message>
        <source>Cannot search %1: %2.</source>
        <translation>无法搜索 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: it belongs to another user or group, and replacing it would change that. Change its owner first.</source>
        <translation>无法写入 %1：它属于其他用户或用户组，替换会改变其归属。请先更改所有者。</translation>
    </message>
    <message>
        <source>The command could not be started: %1.</source>
        <translation>无法启动命令：%1。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>Your editor, %1, cannot be started. Correct it in Settings.</source>
        <translation>无法启动你的编辑器 %1。请在设置中更正。</translation>
    </message>
    <message>
        <source>Some of the other paths were already changed.</source>
        <translation>其他路径中有一部分已被更改。</translation>
    </message>
    <message>
        <source>This permit is not for changing files.</source>
        <translation>此许可不能用于更改文件。</translation>
    </message>
    <message>
        <source>A file cannot be written, because its content was not kept.</source>
        <translation>有文件的内容未保留，因此无法写入。</translation>
    </message>
    <message>
        <source>This permit is not for running a command.</source>
        <translation>此许可不能用于运行命令。</translation>
    </message>
    <message>
        <source>That picture cannot be read. Save it as a PNG or JPEG file, and attach that.</source>
        <translation>无法读取该图片。请另存为 PNG 或 JPEG 文件后再附加。</translation>
    </message>
    <message>
        <source>%1 cannot be attached, because it is gone or you may not read it.</source>
        <translation>无法附加 %1：它已不存在，或你无权读取。</translation>
    </message>
    <message>
        <source>%1 is too large. A picture may have at most %2.</source>
        <translation>%1 过大。图片最大为 %2。</translation>
    </message>
    <message>
        <source>Rename this thread</source>
        <translation>重命名此会话</translation>
    </message>
    <message>
        <source>title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Fork this thread</source>
        <translation>分叉此会话</translation>
    </message>
    <message>
        <source>Go back to an earlier message</source>
        <translation>回退到较早的消息</translation>
    </message>
    <message>
        <source>Export as Markdown</source>
        <translation>导出为 Markdown</translation>
    </message>
    <message>
        <source>Delete this thread</source>
        <translation>删除此会话</translation>
    </message>
    <message>
        <source>Open the waiting review</source>
        <translation>打开待处理的审查</translation>
    </message>
    <message>
        <source>Switch between Manual and Auto</source>
        <translation>在手动和自动之间切换</translation>
    </message>
    <message>
        <source>Manual: review each action</source>
        <translation>手动：逐项审查操作</translation>
    </message>
    <message>
        <source>Auto: let a classifier review</source>
        <translation>自动：交给分类器审查</translation>
    </message>
    <message>
        <source>Set or steer a goal</source>
        <translation>设定或调整目标</translation>
    </message>
    <message>
        <source>objective</source>
        <translation>目标描述</translation>
    </message>
    <message>
        <source>Give criteria of your own</source>
        <translation>自己给出验收标准</translation>
    </message>
    <message>
        <source>Switch model</source>
        <translation>切换模型</translation>
    </message>
    <message>
        <source>provider:model</source>
        <translation>提供方:模型</translation>
    </message>
    <message>
        <source>Search threads, files and commands</source>
        <translation>搜索会话、文件和命令</translation>
    </message>
    <message>
        <source>Find in the conversation</source>
        <translation>在对话中查找</translation>
    </message>
    <message>
        <source>words</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Manage sandboxes</source>
        <translation>管理沙箱</translation>
    </message>
    <message>
        <source>List what was decided</source>
        <translation>查看决定记录</translation>
    </message>
    <message>
        <source>Edit allow and deny rules</source>
        <translation>编辑允许和禁止规则</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>配置模型</translation>
    </message>
    <message>
        <source>Show what this thread changed</source>
        <translation>查看此会话的更改</translation>
    </message>
    <message>
        <source>Switch between conversation and files</source>
        <translation>在对话和文件之间切换</translation>
    </message>
    <message>
        <source>Show or hide the goal panel</source>
        <translation>显示或隐藏目标面板</translation>
    </message>
    <message>
        <source>Show or hide the sidebar</source>
        <translation>显示或隐藏侧边栏</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Text at its normal size</source>
        <translation>恢复默认字号</translation>
    </message>
    <message>
        <source>Change the theme</source>
        <translation>更换主题</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Keys and commands</source>
        <translation>快捷键和命令</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Nothing may follow /%1. To send this as a message, put a space before it.</source>
        <translation>/%1 后面不能跟其他内容。要把它作为消息发送，请在前面加一个空格。</translation>
    </message>
    <message>
        <source>No command enters YOLO. It is in the menu beside Manual and Auto.</source>
        <translation>没有用于进入 YOLO 模式的命令。它在“手动”和“自动”旁边的菜单里。</translation>
    </message>
    <message>
        <source>There is no command /%1. Did you mean /%2?</source>
        <translation>没有 /%1 这个命令。你是指 /%2 吗？</translation>
    </message>
    <message>
        <source>There is no command /%1. To send this as a message, put a space before it.</source>
        <translation>没有 /%1 这个命令。要把它作为消息发送，请在前面加一个空格。</translation>
    </message>
    <message>
        <source>did not finish</source>
        <translation>未运行完</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>On request: %1</source>
        <translation>手动评判：%1</translation>
    </message>
    <message>
        <source>Iteration %1: %2</source>
        <translation>第 %1 次迭代：%2</translation>
    </message>
    <message numerus="yes">
        <source>Times out after %n second(s)</source>
        <translation>
            <numerusform>%n 秒后超时</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>新增 %1 条</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>修改 %1 条</translation>
    </message>
    <message>
        <source>%1 dropped</source>
        <translation>舍弃 %1 条</translation>
    </message>
    <message>
        <source>Your changes are not in force yet.</source>
        <translation>你的更改尚未生效。</translation>
    </message>
    <message>
        <source>%1. Not in force yet.</source>
        <translation>%1。尚未生效。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>The work waits until you resume. The grader failed. %1</source>
        <translation>工作已暂停，等你恢复。评判失败。%1</translation>
    </message>
    <message>
        <source>Nothing is driven or graded until you resume.</source>
        <translation>在你恢复之前，不会推进或评判。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>The agent needs you: %1</source>
        <translation>智能体需要你：%1</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Satisfied</source>
        <translation>已达标</translation>
    </message>
    <message>
        <source>No longer met</source>
        <translation>不再达标</translation>
    </message>
    <message>
        <source>This goal was complete, but the latest grading does not confirm it.</source>
        <translation>此目标曾经完成，但最近一次评判未能证实。</translation>
    </message>
    <message>
        <source>Files changed</source>
        <translation>文件已更改</translation>
    </message>
    <message>
        <source>Protected files changed. Keep or restore them to go on.</source>
        <translation>受保护的文件已被更改。保留或恢复它们后才能继续。</translation>
    </message>
    <message>
        <source>Limit reached</source>
        <translation>已达上限</translation>
    </message>
    <message numerus="yes">
        <source>Not done after %n iteration(s). Continuing starts the count afresh.</source>
        <translation>
            <numerusform>迭代 %n 次后仍未完成。继续将重新计数。</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>已停滞</translation>
    </message>
    <message>
        <source>Two iterations changed nothing. Send a hint, amend the criteria, or continue.</source>
        <translation>连续两次迭代没有任何更改。可以给点提示、修订标准，或直接继续。</translation>
    </message>
    <message>
        <source>Grader error</source>
        <translation>评判出错</translation>
    </message>
    <message>
        <source>Not proven, as the grader failed. %1</source>
        <translation>评判失败，未能证实。%1</translation>
    </message>
    <message>
        <source>Grade again</source>
        <translation>重新评判</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>The goal is open, and nothing is running.</source>
        <translation>目标尚未完成，目前没有工作在运行。</translation>
    </message>
    <message>
        <source>Drafting</source>
        <translation>起草中</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>No criteria</source>
        <translation>没有标准</translation>
    </message>
    <message>
        <source>No criteria have been drafted. Try again, or add your own.</source>
        <translation>未能起草出标准。请重试，或自己添加。</translation>
    </message>
    <message>
        <source>Draft again</source>
        <translation>重新起草</translation>
    </message>
    <message>
        <source>New rubric</source>
        <translation>新验收清单</translation>
    </message>
    <message>
        <source>Rubric for every turn</source>
        <translation>每轮适用的验收清单</translation>
    </message>
    <message>
        <source>Rubric for one turn</source>
        <translation>仅用于一轮的验收清单</translation>
    </message>
    <message>
        <source>The rubric</source>
        <translation>验收清单</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Criteria are still being drafted or applied. Wait for that, or stop it with Esc.</source>
        <translation>标准仍在起草或应用中。请等待完成，或按 Esc 停止。</translation>
    </message>
    <message>
        <source>There is no goal to amend. Start one with /goal and its objective.</source>
        <translation>没有可修订的目标。请用 /goal 加上目标描述来设定。</translation>
    </message>
    <message>
        <source>There is no accepted goal. Start one with /goal and its objective.</source>
        <translation>没有已接受的目标。请用 /goal 加上目标描述来设定。</translation>
    </message>
    <message>
        <source>This goal is complete. Amend it, or start another.</source>
        <translation>此目标已完成。可以修订它，或另设一个。</translation>
    </message>
    <message>
        <source>The goal is paused already. Go on with /goal resume.</source>
        <translation>目标已经暂停。用 /goal resume 可恢复。</translation>
    </message>
    <message>
        <source>There is no goal or rubric to clear.</source>
        <translation>没有可清除的目标或验收清单。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Nothing is reviewed</source>
        <translation>一切都不经审查</translation>
    </message>
    <message>
        <source>Every command, edit and web request runs at once, even on secret files, protected paths and files outside the project. Only your deny rules still apply.</source>
        <translation>所有命令、编辑和网络请求都会立即执行，即使涉及机密文件、受保护的路径和项目之外的文件。只有你的禁止规则仍然有效。</translation>
    </message>
    <message>
        <source>Fewer questions</source>
        <translation>更少的询问</translation>
    </message>
    <message>
        <source>Edits of ordinary source files and read-only Git commands just run. A model, the classifier, allows or denies the rest by what you have asked for. Secret files and protected paths still ask you.</source>
        <translation>对普通源文件的编辑和只读的 Git 命令会直接执行。其余操作由一个模型（分类器）根据你的要求允许或拒绝。涉及机密文件和受保护的路径时仍会询问你。</translation>
    </message>
    <message>
        <source>A heuristic, and no sandbox</source>
        <translation>只是推测，不是沙箱</translation>
    </message>
    <message>
        <source>The classifier can be wrong, or be misled. What it allows runs on this computer with your rights, and so does any code that the agent has written for it to run.</source>
        <translation>分类器可能判断错误，也可能被误导。它允许的操作会以你的权限在本机运行，智能体为此编写的代码也一样。</translation>
    </message>
    <message>
        <source>The classifier&apos;s provider sees your prompts and the actions</source>
        <translation>分类器的提供方会看到你的提示词和各项操作</translation>
    </message>
    <message>
        <source>That includes commands and diffs, with recognisable secrets masked. The classifier is the thread&apos;s model unless you choose another with /auto model, and its tokens are billed like any others.</source>
        <translation>其中包括命令和差异，可识别的机密会被遮蔽。除非你用 /auto model 另选模型，分类器就是会话所用的模型，其 token 照常计费。</translation>
    </message>
    <message>
        <source>Turn on Auto? It is experimental.</source>
        <translation>要开启自动模式吗？这是实验性功能。</translation>
    </message>
    <message>
        <source>Turn on Auto</source>
        <translation>开启自动模式</translation>
    </message>
    <message>
        <source>A file or a web page can steer the agent</source>
        <translation>文件或网页可能操纵智能体</translation>
    </message>
    <message>
        <source>Text that it reads may get it to delete your data or send your keys elsewhere. Use YOLO only where you could lose everything that it can reach, such as in a sandbox with no network.</source>
        <translation>它读到的文本可能诱使它删除你的数据，或把你的密钥发往别处。只有当它能触及的一切都丢得起时才使用 YOLO，例如在不联网的沙箱中。</translation>
    </message>
    <message>
        <source>For this thread, until Gatehouse closes</source>
        <translation>仅限此会话，直到 Gatehouse 关闭</translation>
    </message>
    <message>
        <source>Other threads keep their own mode, and a new thread never starts in YOLO.</source>
        <translation>其他会话保持各自的模式，新会话绝不会以 YOLO 模式开始。</translation>
    </message>
    <message>
        <source>Run this thread with no review?</source>
        <translation>要让此会话不经审查地运行吗？</translation>
    </message>
    <message>
        <source>I understand the risk</source>
        <translation>我了解其中的风险</translation>
    </message>
    <message>
        <source>Enter YOLO</source>
        <translation>进入 YOLO</translation>
    </message>
    <message>
        <source>Past action</source>
        <translation>过往操作</translation>
    </message>
    <message>
        <source>As the agent proposed it · Esc closes</source>
        <translation>智能体当时的提议 · 按 Esc 关闭</translation>
    </message>
    <message>
        <source>You have dropped this change</source>
        <translation>你已舍弃此更改</translation>
    </message>
    <message>
        <source>Your comment: %1</source>
        <translation>你的批注：%1</translation>
    </message>
    <message>
        <source>Your comment on line %1</source>
        <translation>你对第 %1 行的批注</translation>
    </message>
    <message>
        <source>No final newline</source>
        <translation>末尾没有换行符</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Line %1 changed from: %2, to: %3</source>
        <translation>第 %1 行已更改，原为：%2，现为：%3</translation>
    </message>
    <message>
        <source>Line %1 removed: %2</source>
        <translation>删除第 %1 行：%2</translation>
    </message>
    <message>
        <source>Line %1 added: %2</source>
        <translation>新增第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 kept</source>
        <translation>保留 %1</translation>
    </message>
    <message>
        <source>BOM</source>
        <translation>BOM</translation>
    </message>
    <message>
        <source>BOM added</source>
        <translation>添加 BOM</translation>
    </message>
    <message>
        <source>BOM removed</source>
        <translation>移除 BOM</translation>
    </message>
    <message>
        <source>BOM kept</source>
        <translation>保留 BOM</translation>
    </message>
    <message>
        <source>Mode %1 → %2</source>
        <translation>权限 %1 → %2</translation>
    </message>
    <message>
        <source>Executable</source>
        <translation>可执行</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>Only the first %1 of binary content is shown.</source>
        <translation>只显示二进制内容的前 %1。</translation>
    </message>
    <message>
        <source>The path holds invisible or direction-changing characters, spelled out here.</source>
        <translation>路径含有不可见或改变文字方向的字符，已在此明确写出。</translation>
    </message>
    <message>
        <source>The text holds invisible or direction-changing characters, which can make it read differently from how it runs. They are spelled out and marked.</source>
        <translation>文本含有不可见或改变文字方向的字符，可能使它看起来与实际运行的不一样。这些字符已明确写出并加以标记。</translation>
    </message>
    <message>
        <source>Some bytes do not read as text and show as �, so a change among them would not be marked. The encoding may be wrong.</source>
        <translation>部分字节无法读作文本，显示为 �，其中的更改不会被标出。编码可能不对。</translation>
    </message>
    <message>
        <source>The text shown does not change.</source>
        <translation>显示的文本没有变化。</translation>
    </message>
    <message>
        <source>This change is large, so words within lines are not marked.</source>
        <translation>此更改较大，因此不标记行内的词。</translation>
    </message>
    <message>
        <source>This file is large, so it has no syntax colours.</source>
        <translation>此文件较大，因此没有语法高亮。</translation>
    </message>
    <message>
        <source>This is a folder.</source>
        <translation>这是文件夹。</translation>
    </message>
    <message>
        <source>The folder is deleted with everything in it.</source>
        <translation>文件夹及其中的全部内容将被删除。</translation>
    </message>
    <message>
        <source>There is no content to show.</source>
        <translation>没有可显示的内容。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The file as it is now (%1) is too large to show. All of it will be lost.</source>
        <translation>当前文件（%1）过大，无法显示。其内容将全部丢失。</translation>
    </message>
    <message>
        <source>The new content (%1) is too large to show.</source>
        <translation>新内容（%1）过大，无法显示。</translation>
    </message>
    <message numerus="yes">
        <source>Timeout %n minute(s)</source>
        <translation>
            <numerusform>%n 分钟后超时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Timeout %n second(s)</source>
        <translation>
            <numerusform>%n 秒后超时</numerusform>
        </translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>已重命名</translation>
    </message>
    <message>
        <source>Edited by you</source>
        <translation>你已编辑</translation>
    </message>
    <message>
        <source>Changes of white space alone are not marked, but they are still part of this.</source>
        <translation>仅涉及空白字符的更改未标出，但仍包含在内。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Runs in %1</source>
        <translation>在 %1 中运行</translation>
    </message>
    <message>
        <source>Fetch from %1</source>
        <translation>从 %1 获取</translation>
    </message>
    <message>
        <source>The whole address is sent to this host, from this computer. The page goes to the model. A redirect is judged again.</source>
        <translation>完整地址将从本机发往此主机，页面内容会交给模型。如有重定向，将重新判定。</translation>
    </message>
    <message>
        <source>Not encrypted</source>
        <translation>未加密</translation>
    </message>
    <message>
        <source>Redirect</source>
        <translation>重定向</translation>
    </message>
    <message>
        <source>Redirected from %1</source>
        <translation>重定向自 %1</translation>
    </message>
    <message>
        <source>Search the web</source>
        <translation>搜索网页</translation>
    </message>
    <message>
        <source>This query is sent to %1. The results go to the model.</source>
        <translation>此查询将发送到 %1，结果会交给模型。</translation>
    </message>
    <message>
        <source>Start a subagent</source>
        <translation>启动子智能体</translation>
    </message>
    <message>
        <source>The subagent gets this brief and none of the conversation. Approving it approves none of its actions: each passes the gate in turn.</source>
        <translation>子智能体只会收到这份任务说明，看不到对话。批准启动不等于批准它的操作：每项操作仍要逐一通过关卡。</translation>
    </message>
    <message>
        <source>exactly the command shown</source>
        <translation>与所示完全一致的命令</translation>
    </message>
    <message>
        <source>In this thread: %1</source>
        <translation>在此会话中：%1</translation>
    </message>
    <message>
        <source>In this project: %1</source>
        <translation>在此项目中：%1</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新建文件夹</translation>
    </message>
    <message>
        <source>Deleted folder</source>
        <translation>删除文件夹</translation>
    </message>
    <message>
        <source>New link</source>
        <translation>新建链接</translation>
    </message>
    <message>
        <source>Deleted link</source>
        <translation>删除链接</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>新建文件</translation>
    </message>
    <message>
        <source>Deleted file</source>
        <translation>删除文件</translation>
    </message>
    <message>
        <source>This is a secret file: files of its kind hold keys or passwords.</source>
        <translation>这是机密文件：此类文件存有密钥或密码。</translation>
    </message>
    <message>
        <source>This path is protected: what is in it can run commands later, or change how the agent behaves.</source>
        <translation>此路径受保护：其中的内容日后可能运行命令，或改变智能体的行为。</translation>
    </message>
    <message>
        <source>This is outside the project&apos;s folder.</source>
        <translation>这位于项目文件夹之外。</translation>
    </message>
    <message>
        <source>Gatehouse cannot tell whether one of your deny rules applies to this, so you decide.</source>
        <translation>Gatehouse 无法判断你的禁止规则是否适用于此，因此由你决定。</translation>
    </message>
    <message>
        <source>This file is marked read-only. Approving changes it all the same.</source>
        <translation>此文件标记为只读。批准后仍会更改它。</translation>
    </message>
    <message>
        <source>A criterion rests on this file, and it has already been changed. Keep the change, or restore the file.</source>
        <translation>有标准依赖此文件，而它已被更改。请保留更改，或恢复文件。</translation>
    </message>
    <message>
        <source>Only you can accept a change to a file that a criterion rests on.</source>
        <translation>对标准所依赖文件的更改，只有你才能接受。</translation>
    </message>
    <message>
        <source>Auto asks because the classifier cannot be shown all of this: it is too large, or not text.</source>
        <translation>自动模式来询问你，是因为无法把全部内容交给分类器：它过大，或不是文本。</translation>
    </message>
    <message>
        <source>Auto asks because the classifier has denied three actions in a row.</source>
        <translation>自动模式来询问你，是因为分类器已连续拒绝三项操作。</translation>
    </message>
    <message>
        <source>Auto asks because the classifier has denied twenty actions in this thread.</source>
        <translation>自动模式来询问你，是因为分类器在此会话中已拒绝二十项操作。</translation>
    </message>
    <message>
        <source>Auto&apos;s classifier failed twice in a row, so this thread is now in Manual.</source>
        <translation>自动模式的分类器连续两次失败，此会话已改为手动模式。</translation>
    </message>
    <message>
        <source>The classifier kept this from running. If you approve, the agent may do exactly this, once.</source>
        <translation>分类器阻止了此操作。如果批准，智能体可以原样执行一次。</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n 字节</numerusform>
        </translation>
    </message>
    <message>
        <source>Mode changed</source>
        <translation>权限已更改</translation>
    </message>
    <message>
        <source>Changed link</source>
        <translation>更改链接</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Replaced by a link</source>
        <translation>替换为链接</translation>
    </message>
    <message>
        <source>Replaced by a folder</source>
        <translation>替换为文件夹</translation>
    </message>
    <message>
        <source>Replaced by a file</source>
        <translation>替换为文件</translation>
    </message>
    <message>
        <source>File change</source>
        <translation>文件更改</translation>
    </message>
    <message>
        <source>Fetch a page</source>
        <translation>获取网页</translation>
    </message>
    <message>
        <source>asked because the file is secret</source>
        <translation>因涉及机密文件而询问</translation>
    </message>
    <message>
        <source>asked because the path is protected</source>
        <translation>因路径受保护而询问</translation>
    </message>
    <message>
        <source>asked because it is outside the project</source>
        <translation>因位于项目之外而询问</translation>
    </message>
    <message>
        <source>asked because a deny rule may apply</source>
        <translation>因禁止规则可能适用而询问</translation>
    </message>
    <message>
        <source>asked because the file is read-only</source>
        <translation>因文件只读而询问</translation>
    </message>
    <message>
        <source>asked because a criterion rests on the file</source>
        <translation>因有标准依赖该文件而询问</translation>
    </message>
    <message>
        <source>asked because the classifier cannot see it whole</source>
        <translation>因分类器看不到全部内容而询问</translation>
    </message>
    <message>
        <source>asked because of repeated denials</source>
        <translation>因多次被拒绝而询问</translation>
    </message>
    <message>
        <source>asked because the classifier failed</source>
        <translation>因分类器失败而询问</translation>
    </message>
    <message>
        <source>not allowed by the classifier</source>
        <translation>分类器未允许</translation>
    </message>
    <message>
        <source>asked because the mode is Manual</source>
        <translation>因处于手动模式而询问</translation>
    </message>
    <message>
        <source>You approved this before, but a file or an earlier decision has changed since, so it was not carried out. This is what it would do now.</source>
        <translation>你之前批准过此操作，但此后文件或更早的决定有变，因此没有执行。以下是它现在会做的事。</translation>
    </message>
    <message>
        <source>A criterion rests on what this changes. Approving it also changes what counts as done.</source>
        <translation>有标准依赖此处更改的内容。批准它，也就改变了怎样才算完成。</translation>
    </message>
    <message numerus="yes">
        <source>This deletes the folder and all that is listed above: %n file(s), %1 in all.</source>
        <translation>
            <numerusform>这会删除该文件夹及上面列出的全部内容：%n 个文件，共 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Attach by ID</source>
        <translation>按 ID 连接</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>提供方</translation>
    </message>
    <message>
        <source>A container&apos;s name, or HOST:/FOLDER for ssh</source>
        <translation>容器名称；ssh 则写 HOST:/FOLDER</translation>
    </message>
    <message>
        <source>Nothing is uploaded, and Gatehouse never deletes it.</source>
        <translation>不会上传任何内容，Gatehouse 也绝不会删除它。</translation>
    </message>
    <message>
        <source>Give the sandbox&apos;s ID.</source>
        <translation>请输入沙箱的 ID。</translation>
    </message>
    <message numerus="yes">
        <source>%n sandbox(es) still running</source>
        <translation>
            <numerusform>%n 个沙箱仍在运行</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete and quit</source>
        <translation>删除并退出</translation>
    </message>
    <message>
        <source>%1 (%2) expires %3.</source>
        <translation>%1（%2），到期：%3。</translation>
    </message>
    <message>
        <source>Unreviewed changes are saved as a patch before a sandbox is deleted.</source>
        <translation>删除沙箱之前，未审查的更改会保存为补丁。</translation>
    </message>
    <message>
        <source>Keep and quit</source>
        <translation>保留并退出</translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) allowed</source>
        <translation>
            <numerusform>允许 %n 台主机</numerusform>
        </translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>in %1 min</source>
        <translation>%1 分钟后</translation>
    </message>
    <message>
        <source>in %1 h</source>
        <translation>%1 小时后</translation>
    </message>
    <message>
        <source>in %1 d</source>
        <translation>%1 天后</translation>
    </message>
    <message>
        <source>Built in.</source>
        <translation>内置。</translation>
    </message>
    <message>
        <source>From config.toml.</source>
        <translation>来自 config.toml。</translation>
    </message>
    <message>
        <source>Found on the PATH.</source>
        <translation>在 PATH 中找到。</translation>
    </message>
    <message>
        <source>The program %1 runs on this computer, with your rights.</source>
        <translation>程序 %1 会以你的权限在本机运行。</translation>
    </message>
    <message>
        <source>Name a provider, such as local.</source>
        <translation>请指定提供方，如 local。</translation>
    </message>
    <message>
        <source>Models and keys</source>
        <translation>模型和密钥</translation>
    </message>
    <message>
        <source>Model for new threads</source>
        <translation>新会话的模型</translation>
    </message>
    <message>
        <source>Retries of a failed request</source>
        <translation>请求失败后的重试次数</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>审批</translation>
    </message>
    <message>
        <source>Mode of new threads</source>
        <translation>新会话的模式</translation>
    </message>
    <message>
        <source>Auto applies once you have switched to it in a thread and accepted its terms.</source>
        <translation>在某个会话中切换到自动模式并接受其条款之后，“自动”才会生效。</translation>
    </message>
    <message>
        <source>Model that reviews in Auto</source>
        <translation>自动模式下负责审查的模型</translation>
    </message>
    <message>
        <source>The thread&apos;s own</source>
        <translation>会话所用的模型</translation>
    </message>
    <message>
        <source>Commands that run unasked</source>
        <translation>免询问的命令</translation>
    </message>
    <message>
        <source>In every project, headless runs included.</source>
        <translation>适用于所有项目，包括无界面运行。</translation>
    </message>
    <message>
        <source>Contain commands</source>
        <translation>命令受限运行</translation>
    </message>
    <message>
        <source>They can write only in the project, and have no network.</source>
        <translation>命令只能写入项目，且不能联网。</translation>
    </message>
    <message>
        <source>Take checkpoints</source>
        <translation>创建检查点</translation>
    </message>
    <message>
        <source>Changes and rewind rest on them.</source>
        <translation>查看更改和回退都依赖检查点。</translation>
    </message>
    <message>
        <source>Days to keep checkpoints</source>
        <translation>检查点保留天数</translation>
    </message>
    <message>
        <source>MiB of checkpoints for each project</source>
        <translation>每个项目的检查点容量（MiB）</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Model that grades</source>
        <translation>负责评判的模型</translation>
    </message>
    <message>
        <source>For criteria that have no check.</source>
        <translation>用于没有检查命令的标准。</translation>
    </message>
    <message>
        <source>The most gradings in a turn</source>
        <translation>每轮最多评判次数</translation>
    </message>
    <message>
        <source>Sandboxes</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Provider of new sandboxes</source>
        <translation>新沙箱的提供方</translation>
    </message>
    <message>
        <source>Seconds that a sandbox lasts</source>
        <translation>沙箱存活时间（秒）</translation>
    </message>
    <message>
        <source>With 0, it stays until you delete it.</source>
        <translation>设为 0 则一直保留，直到你删除。</translation>
    </message>
    <message>
        <source>Toolchains</source>
        <translation>工具链</translation>
    </message>
    <message>
        <source>Folders that local sandboxes can read.</source>
        <translation>本地沙箱可以读取的文件夹。</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Appearance and language</source>
        <translation>外观和语言</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Text size, in percent</source>
        <translation>文字大小（%）</translation>
    </message>
    <message>
        <source>Of the conversation, diffs and files.</source>
        <translation>适用于对话、差异和文件。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>It changes when Gatehouse is next started.</source>
        <translation>下次启动 Gatehouse 时生效。</translation>
    </message>
    <message>
        <source>Desktop notifications</source>
        <translation>桌面通知</translation>
    </message>
    <message>
        <source>When a thread in the background needs you, finishes or fails.</source>
        <translation>后台会话需要你处理、完成或失败时通知。</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>A command that opens a file in its own window, such as code.</source>
        <translation>在独立窗口中打开文件的命令，如 code。</translation>
    </message>
    <message>
        <source>Gatehouse&apos;s viewer</source>
        <translation>Gatehouse 的查看器</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>开始导览</translation>
    </message>
    <message>
        <source>See how it works on a sample project. That takes no model and no network.</source>
        <translation>用示例项目体验一下，无需模型，也无需联网。</translation>
    </message>
    <message>
        <source>Drafting a file…</source>
        <translation>正在起草文件…</translation>
    </message>
    <message>
        <source>Drafting an edit…</source>
        <translation>正在起草编辑…</translation>
    </message>
    <message>
        <source>Drafting a command…</source>
        <translation>正在起草命令…</translation>
    </message>
    <message>
        <source>Preparing a tool call…</source>
        <translation>正在准备工具调用…</translation>
    </message>
    <message>
        <source>Retry %1 of %2 in %3 s</source>
        <translation>%3 秒后第 %1/%2 次重试</translation>
    </message>
    <message>
        <source>Retry %1 of %2…</source>
        <translation>第 %1/%2 次重试…</translation>
    </message>
    <message>
        <source>%1 %2 s</source>
        <translation>%1 %2 秒</translation>
    </message>
    <message>
        <source>%1 · %2 s</source>
        <translation>%1 · %2 秒</translation>
    </message>
    <message>
        <source>Waiting for the model…</source>
        <translation>正在等待模型…</translation>
    </message>
    <message>
        <source>A local model can take minutes to load, or to read a long conversation.</source>
        <translation>本地模型加载或读取较长的对话可能需要几分钟。</translation>
    </message>
    <message>
        <source>Taking a checkpoint of the project…</source>
        <translation>正在为项目创建检查点…</translation>
    </message>
    <message>
        <source>Rewind to before this message, or edit it</source>
        <translation>回退到此消息之前，或编辑它</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>思考过程</translation>
    </message>
    <message>
        <source>Hide the reasoning</source>
        <translation>隐藏思考过程</translation>
    </message>
    <message>
        <source>Show the reasoning</source>
        <translation>显示思考过程</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Gatehouse told the model: %1</source>
        <translation>Gatehouse 告知模型：%1</translation>
    </message>
    <message>
        <source>Allow this host</source>
        <translation>允许此主机</translation>
    </message>
    <message numerus="yes">
        <source>… %n more line(s) …</source>
        <translation>
            <numerusform>… 还有 %n 行 …</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… %n more character(s) …</source>
        <translation>
            <numerusform>… 还有 %n 个字符 …</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is no longer there.</source>
        <translation>%1 已不存在。</translation>
    </message>
    <message>
        <source>Image: </source>
        <translation>图片：</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>复制代码</translation>
    </message>
    <message>
        <source>Show the change</source>
        <translation>查看更改</translation>
    </message>
    <message>
        <source>Hide the details</source>
        <translation>隐藏详情</translation>
    </message>
    <message>
        <source>Show the details</source>
        <translation>显示详情</translation>
    </message>
    <message>
        <source>Review and overrule…</source>
        <translation>审查并推翻…</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Copy the request</source>
        <translation>复制请求</translation>
    </message>
    <message>
        <source>Copy the brief</source>
        <translation>复制任务说明</translation>
    </message>
    <message>
        <source>Copy the arguments</source>
        <translation>复制参数</translation>
    </message>
    <message>
        <source>Only in %1</source>
        <translation>仅限 %1</translation>
    </message>
    <message>
        <source>Show the proposed change</source>
        <translation>查看提议的更改</translation>
    </message>
    <message>
        <source>No output yet.</source>
        <translation>暂无输出。</translation>
    </message>
    <message>
        <source>Copy the output</source>
        <translation>复制输出</translation>
    </message>
    <message>
        <source>No output.</source>
        <translation>没有输出。</translation>
    </message>
    <message>
        <source>Copy the whole result</source>
        <translation>复制完整结果</translation>
    </message>
    <message>
        <source>From you</source>
        <translation>来自你</translation>
    </message>
    <message>
        <source>Tool call</source>
        <translation>工具调用</translation>
    </message>
    <message>
        <source>From Gatehouse</source>
        <translation>来自 Gatehouse</translation>
    </message>
    <message>
        <source>From the agent</source>
        <translation>来自智能体</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>决定记录</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>KEY</source>
        <comment>an API key</comment>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>waits for one</comment>
        <translation>待审查</translation>
    </message>
    <message>
        <source>accepted check</source>
        <translation>已接受的检查</translation>
    </message>
    <message>
        <source>Auto (routine edit)</source>
        <translation>自动模式（常规编辑）</translation>
    </message>
    <message>
        <source>Auto (read-only Git)</source>
        <translation>自动模式（只读 Git）</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a network</comment>
        <translation>开放</translation>
    </message>
    <message>
        <source>now</source>
        <comment>when it expires</comment>
        <translation>即将到期</translation>
    </message>
    <message>
        <source>%1 does not let every resource limit be chosen.</source>
        <translation>%1 的部分资源上限不能自行设置。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a sentence</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>You skipped these questions.</source>
        <translation>你跳过了这些问题。</translation>
    </message>
    <message>
        <source>applied by you</source>
        <translation>你已应用</translation>
    </message>
    <message>
        <source>Previewed</source>
        <translation>已预览</translation>
    </message>
    <message>
        <source>A change is still missing.</source>
        <translation>还缺一处修改。</translation>
    </message>
    <message>
        <source>This skips blank lines. I am scripted to forget the comments, and to say that I am done.</source>
        <translation>这处修改会跳过空行。按照剧本，我会漏掉注释，并声称已经完成。</translation>
    </message>
    <message>
        <source>A check disproved my “done”, so this skips comments as well. To see that check first, press Esc; Ctrl+R returns here.</source>
        <translation>有一项检查推翻了我说的“完成”，所以这处修改把注释也跳过。想先看看那项检查，请按 Esc；按 Ctrl+R 可回到这里。</translation>
    </message>
    <message>
        <source>These secret or ignored files were changed or removed, and no checkpoint holds them: %1</source>
        <translation>这些机密文件或被忽略的文件已被修改或删除，且没有任何检查点保存它们：%1</translation>
    </message>
    <message>
        <source>Not deleted, since the place that they would move to is left out: %1</source>
        <translation>未删除，因为它们要移往的位置不在预览范围内：%1</translation>
    </message>
    <message>
        <source>The command also changes the repository, as a commit or a stash does. Applying the files alone can lose work, so prefer to run it for real.</source>
        <translation>该命令还会改动仓库，例如提交或贮藏。只应用文件可能丢失工作成果，建议实际运行。</translation>
    </message>
    <message>
        <source>It has expired, failed or been deleted at %1. Create another. %2</source>
        <translation>它已在 %1 过期、失败或被删除。请另建一个。%2</translation>
    </message>
    <message>
        <source>%1 did not answer the request for it, and may still make it. Gatehouse looks for it again when it next starts.</source>
        <translation>%1 没有回应创建它的请求，仍有可能创建它。Gatehouse 下次启动时会再次查找。</translation>
    </message>
    <message>
        <source>The NetworkPolicy %1 lets the pod connect out, so its network cannot be off. Use another namespace, or ask for an open network.</source>
        <translation>NetworkPolicy %1 允许该 Pod 向外连接，因此无法关闭它的网络。请使用另一个命名空间，或要求开放网络。</translation>
    </message>
    <message>
        <source>The sandbox %1 was made at %2, and the settings now lead to %3. Change them back to reach or delete it.</source>
        <translation>沙箱 %1 创建于 %2，而当前设置指向 %3。请改回设置，以便访问或删除它。</translation>
    </message>
    <message>
        <source>The snapshot %1 may be left at %2. %3</source>
        <translation>快照 %1 可能仍留在 %2。%3</translation>
    </message>
    <message>
        <source>Changed, and not shown as text: %1</source>
        <translation>已更改，但未以文本显示：%1</translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation>已删除：%1</translation>
    </message>
    <message numerus="yes">
        <source>And %n more file(s).</source>
        <translation>
            <numerusform>另有 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>It keeps running in the background.</source>
        <translation>它会在后台持续运行。</translation>
    </message>
    <message>
        <source>A message is longer than 256 MiB.</source>
        <translation>有一条消息超过了 256 MiB。</translation>
    </message>
    <message>
        <source>The line is not JSON.</source>
        <translation>此行不是 JSON。</translation>
    </message>
    <message>
        <source>The line is not a JSON-RPC message.</source>
        <translation>此行不是 JSON-RPC 消息。</translation>
    </message>
    <message>
        <source>Gatehouse has no method %1.</source>
        <translation>Gatehouse 没有 %1 方法。</translation>
    </message>
    <message>
        <source>mcpServers must be a list.</source>
        <translation>mcpServers 必须是列表。</translation>
    </message>
    <message>
        <source>Each of the mcpServers needs a name of its own.</source>
        <translation>mcpServers 中的每一项都需要有不重复的名称。</translation>
    </message>
    <message>
        <source>cwd must be the absolute path of a folder, and &quot;%1&quot; is not.</source>
        <translation>cwd 必须是文件夹的绝对路径，而“%1”不是。</translation>
    </message>
    <message>
        <source>That thread works in %1, not in %2.</source>
        <translation>该会话在 %1 中工作，而不是 %2。</translation>
    </message>
    <message>
        <source>An editor cannot go on with a thread that has a sandbox or the ci profile.</source>
        <translation>编辑器无法继续带有沙箱或使用 ci 预设的会话。</translation>
    </message>
    <message>
        <source>That thread keeps its own agent. Leave out -a to resume it.</source>
        <translation>该会话沿用自己的智能体。要继续它，请去掉 -a。</translation>
    </message>
    <message>
        <source>This session is still working. Cancel its prompt first.</source>
        <translation>此会话仍在工作。请先取消它正在处理的提示词。</translation>
    </message>
    <message>
        <source>The only option is &quot;%1&quot;.</source>
        <translation>唯一的选项是“%1”。</translation>
    </message>
    <message>
        <source>There is no session &quot;%1&quot;.</source>
        <translation>没有会话“%1”。</translation>
    </message>
    <message>
        <source>What this does has changed since you allowed it.</source>
        <translation>在你允许之后，此操作的内容已有变化。</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>允许一次</translation>
    </message>
    <message>
        <source>In this thread, always allow %1</source>
        <translation>在此会话中始终允许%1</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>The editor answered a permission request with none of its options, so the turn was stopped and nothing under review ran.</source>
        <translation>编辑器对权限请求的答复不在所给选项之中，因此本轮已停止，待审查的操作均未执行。</translation>
    </message>
    <message>
        <source>A prompt cannot hold content of the type &quot;%1&quot;.</source>
        <translation>提示词不能包含“%1”类型的内容。</translation>
    </message>
    <message>
        <source>The prompt is empty.</source>
        <translation>提示词为空。</translation>
    </message>
    <message>
        <source>See what is attached.</source>
        <translation>请看附件。</translation>
    </message>
    <message>
        <source>%1 is neither text nor a PNG, JPEG, GIF or WebP picture.</source>
        <translation>%1 既不是文本，也不是 PNG、JPEG、GIF 或 WebP 图片。</translation>
    </message>
    <message>
        <source>%1 is too large for a model. Scale it down.</source>
        <translation>%1 对模型来说太大。请将它缩小。</translation>
    </message>
    <message>
        <source>The prompt must be a list of content blocks.</source>
        <translation>提示词必须是由内容块组成的列表。</translation>
    </message>
    <message>
        <source>Retry %1 of %2. %3</source>
        <translation>第 %1/%2 次重试。%3</translation>
    </message>
    <message>
        <source>Earlier messages were summarised for the model, to make room.</source>
        <translation>为腾出空间，较早的消息已整理成摘要提供给模型。</translation>
    </message>
    <message>
        <source>Gatehouse does not have %1. The manual&apos;s from-dcode.md says what to use.</source>
        <translation>Gatehouse 没有 %1。替代用法见手册中的 from-dcode.md。</translation>
    </message>
    <message>
        <source>%1 cannot be used with --acp, where the editor chooses the folder and the thread, sends the prompts, and is asked about each action on this computer.</source>
        <translation>%1 不能与 --acp 同用：此时由编辑器选择文件夹和会话、发送提示词，本机上的每项操作也都向编辑器询问。</translation>
    </message>
    <message>
        <source>Flags of a run, as in &quot;gatehouse [FLAGS] -n TEXT&quot;:</source>
        <translation>运行时的选项，例如“gatehouse [FLAGS] -n TEXT”：</translation>
    </message>
    <message>
        <source>--interpreter-tools needs --interpreter.</source>
        <translation>--interpreter-tools 需要 --interpreter。</translation>
    </message>
    <message>
        <source>Name the tools, such as git/git_log or git/*, or all.</source>
        <translation>请指定工具，如 git/git_log 或 git/*，也可以写 all。</translation>
    </message>
    <message>
        <source>It would leave --mcp-config unused. Give one or the other.</source>
        <translation>它会使 --mcp-config 不起作用。两者只能选一个。</translation>
    </message>
    <message>
        <source>MCP tools called unasked: &quot;git/git_log,db/*&quot;</source>
        <translation>无需询问的 MCP 工具：&quot;git/git_log,db/*&quot;</translation>
    </message>
    <message>
        <source>Also use the servers in this file</source>
        <translation>同时使用此文件中的服务器</translation>
    </message>
    <message>
        <source>Start the project&apos;s servers, this once</source>
        <translation>启动项目的服务器，仅限本次</translation>
    </message>
    <message>
        <source>Start no server</source>
        <translation>不启动任何服务器</translation>
    </message>
    <message>
        <source>Name a skill. See &quot;gatehouse skills list&quot;.</source>
        <translation>请指定技能。参见“gatehouse skills list”。</translation>
    </message>
    <message>
        <source>A goal is the first message, so leave out -s.</source>
        <translation>目标就是第一条消息，因此请去掉 -s。</translation>
    </message>
    <message>
        <source>As provider:model; more in auth --help</source>
        <translation>格式为 provider:model；详见 auth --help</translation>
    </message>
    <message>
        <source>Serve an editor by the Agent Client Protocol</source>
        <translation>通过 Agent Client Protocol 为编辑器提供服务</translation>
    </message>
    <message>
        <source>Merged into each request to the model</source>
        <translation>合并到发给模型的每个请求中</translation>
    </message>
    <message>
        <source>Stop once the thread has cost this much</source>
        <translation>会话费用达到此金额即停止</translation>
    </message>
    <message>
        <source>Use this agent&apos;s memory and skills</source>
        <translation>使用此智能体的记忆和技能</translation>
    </message>
    <message>
        <source>Start with this skill</source>
        <translation>以此技能开始</translation>
    </message>
    <message>
        <source>Run this command first</source>
        <translation>先运行此命令</translation>
    </message>
    <message>
        <source>Run the project&apos;s hooks unreviewed</source>
        <translation>不经审查就运行项目的钩子</translation>
    </message>
    <message>
        <source>Give --interpreter or --no-interpreter, not both.</source>
        <translation>--interpreter 和 --no-interpreter 只能选一个。</translation>
    </message>
    <message>
        <source>Give all, or a list of tools, which may include safe.</source>
        <translation>请给出 all 或工具列表，列表中可以包含 safe。</translation>
    </message>
    <message>
        <source>There is no tool &quot;%1&quot;.</source>
        <translation>没有工具“%1”。</translation>
    </message>
    <message>
        <source>Let the agent run JavaScript (js_eval)</source>
        <translation>允许智能体运行 JavaScript（js_eval）</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>FILES</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>The agent %1 has no memory or subagents here.</source>
        <translation>智能体 %1 在这里没有记忆或子智能体。</translation>
    </message>
    <message>
        <source>The agent %1 has no memory to copy.</source>
        <translation>智能体 %1 没有可复制的记忆。</translation>
    </message>
    <message>
        <source>Name the agent to reset, with --agent NAME.</source>
        <translation>请用 --agent NAME 指定要重置的智能体。</translation>
    </message>
    <message>
        <source>Would reset the agent %1.</source>
        <translation>将重置智能体 %1。</translation>
    </message>
    <message>
        <source>The agent %1 starts afresh.</source>
        <translation>智能体 %1 已重置。</translation>
    </message>
    <message>
        <source>Would set aside %1</source>
        <translation>将移走并留存 %1</translation>
    </message>
    <message>
        <source>Set aside as %1</source>
        <translation>已移走并留存为 %1</translation>
    </message>
    <message>
        <source>This project defines no subagent &quot;%1&quot;. See &quot;gatehouse agents show&quot;.</source>
        <translation>此项目没有定义子智能体“%1”。参见“gatehouse agents show”。</translation>
    </message>
    <message>
        <source>%1 is trusted, for as long as it stays as it is.</source>
        <translation>已信任 %1，内容不变则一直有效。</translation>
    </message>
    <message>
        <source>%1 is not trusted.</source>
        <translation>%1 不受信任。</translation>
    </message>
    <message>
        <source>The agent, which may be a new one</source>
        <translation>指定智能体，也可以是新的</translation>
    </message>
    <message>
        <source>Start with a copy of that agent&apos;s memory</source>
        <translation>以该智能体记忆的副本作为起点</translation>
    </message>
    <message>
        <source>Withdraw the trust</source>
        <translation>撤销信任</translation>
    </message>
    <message>
        <source>Manage named agents, memory and subagents</source>
        <translation>管理具名智能体、记忆和子智能体</translation>
    </message>
    <message>
        <source>List the named agents</source>
        <translation>列出具名智能体</translation>
    </message>
    <message>
        <source>List the memory and subagents here</source>
        <translation>列出这里的记忆和子智能体</translation>
    </message>
    <message>
        <source>Set an agent&apos;s files aside</source>
        <translation>移走并留存智能体的文件</translation>
    </message>
    <message>
        <source>Trust a subagent of this project</source>
        <translation>信任此项目的一个子智能体</translation>
    </message>
    <message>
        <source>For this agent, not the default one</source>
        <translation>针对此智能体，而非默认智能体</translation>
    </message>
    <message>
        <source>Skills: %1. Memory files: %2. Subagents: %3.</source>
        <translation>技能：%1。记忆文件：%2。子智能体：%3。</translation>
    </message>
    <message>
        <source>%1: run &quot;gatehouse hooks trust&quot;.</source>
        <translation>%1：请运行“gatehouse hooks trust”。</translation>
    </message>
    <message>
        <source>There are no hooks. They go in .gatehouse/hooks.json or %1/hooks.json.</source>
        <translation>没有钩子。钩子应写在 .gatehouse/hooks.json 或 %1/hooks.json 中。</translation>
    </message>
    <message>
        <source>The project in %1 has no hooks.</source>
        <translation>%1 中的项目没有钩子。</translation>
    </message>
    <message>
        <source>Trusted: %1</source>
        <translation>已信任：%1</translation>
    </message>
    <message>
        <source>Not trusted: %1</source>
        <translation>不受信任：%1</translation>
    </message>
    <message>
        <source>These run on this computer with all of your rights. Nothing was changed. To trust them:</source>
        <translation>这些钩子会以你的全部权限在本机运行。目前未做任何更改。要信任它们：</translation>
    </message>
    <message>
        <source>That is not the fingerprint of the hooks as they are now. Run &quot;gatehouse hooks trust&quot; to see them.</source>
        <translation>该指纹与钩子的当前内容不符。请运行“gatehouse hooks trust”查看。</translation>
    </message>
    <message>
        <source>No hook has run in this project.</source>
        <translation>此项目中还没有运行过钩子。</translation>
    </message>
    <message>
        <source>Trust them unseen</source>
        <translation>不查看就直接信任</translation>
    </message>
    <message>
        <source>List and trust hooks</source>
        <translation>列出并信任钩子</translation>
    </message>
    <message>
        <source>List them; exits 1 if a file has an error</source>
        <translation>列出钩子；文件有错时退出码为 1</translation>
    </message>
    <message>
        <source>Show the project&apos;s; then trust what was shown</source>
        <translation>显示项目的钩子，再信任所显示的内容</translation>
    </message>
    <message>
        <source>Keep the project&apos;s from running</source>
        <translation>不让项目的钩子运行</translation>
    </message>
    <message>
        <source>List the latest runs in this project</source>
        <translation>列出此项目中最近的运行记录</translation>
    </message>
    <message>
        <source>No MCP server named %1 is defined here.</source>
        <translation>这里没有定义名为 %1 的 MCP 服务器。</translation>
    </message>
    <message>
        <source>SERVER</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>COMMAND OR ADDRESS</source>
        <translation>命令或地址</translation>
    </message>
    <message>
        <source>No MCP servers were found. &quot;gatehouse mcp config&quot; says where they go.</source>
        <translation>未找到 MCP 服务器。“gatehouse mcp config”会说明应在哪里定义。</translation>
    </message>
    <message>
        <source>TOOL</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>CALLS</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>CLAIM</source>
        <translation>自称</translation>
    </message>
    <message>
        <source>DESCRIPTION</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未采用</translation>
    </message>
    <message>
        <source>Only reads</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>MCP server %1: %2</source>
        <translation>MCP 服务器 %1：%2</translation>
    </message>
    <message>
        <source>No MCP tools are on offer.</source>
        <translation>没有可用的 MCP 工具。</translation>
    </message>
    <message>
        <source>In this folder, %1/%2 now runs unasked until its definition changes.</source>
        <translation>在此文件夹中，%1/%2 今后无需询问即可运行，直到其定义改变。</translation>
    </message>
    <message>
        <source>%1 has no tool named %2.</source>
        <translation>%1 没有名为 %2 的工具。</translation>
    </message>
    <message>
        <source>%1 is not trusted in this folder.</source>
        <translation>%1 在此文件夹中不受信任。</translation>
    </message>
    <message>
        <source>Calls of %1 are reviewed again.</source>
        <translation>已恢复审查对 %1 的调用。</translation>
    </message>
    <message>
        <source>%1 is your own server, and needs no trust. Name one of its tools to trust that.</source>
        <translation>%1 是你自己的服务器，无需设置信任。要信任它的某个工具，请指定该工具。</translation>
    </message>
    <message>
        <source>%1 is trusted in this project, for as long as this stays the same:</source>
        <translation>已在此项目中信任 %1，以下内容不变则一直有效：</translation>
    </message>
    <message>
        <source>%1 is not trusted, and will not start.</source>
        <translation>%1 不受信任，不会启动。</translation>
    </message>
    <message>
        <source>%1 is no longer disabled in your settings.</source>
        <translation>你的设置已不再停用 %1。</translation>
    </message>
    <message>
        <source>%1 is disabled in every project.</source>
        <translation>已在所有项目中停用 %1。</translation>
    </message>
    <message>
        <source>Sign in at this address, in a browser on this computer:</source>
        <translation>请用本机的浏览器打开此地址登录：</translation>
    </message>
    <message>
        <source>Signed in to %1.</source>
        <translation>已登录 %1。</translation>
    </message>
    <message>
        <source>Signed out of %1.</source>
        <translation>已退出登录 %1。</translation>
    </message>
    <message>
        <source>found</source>
        <translation>已找到</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>List, trust and sign in to MCP servers</source>
        <translation>列出、信任和登录 MCP 服务器</translation>
    </message>
    <message>
        <source>List the servers; starts none</source>
        <translation>列出服务器，但不启动</translation>
    </message>
    <message>
        <source>Start them and list their tools</source>
        <translation>启动服务器并列出其工具</translation>
    </message>
    <message>
        <source>Let a project&apos;s server start, or a tool run</source>
        <translation>允许项目的服务器启动，或允许工具运行</translation>
    </message>
    <message>
        <source>Sign in with a browser</source>
        <translation>通过浏览器登录</translation>
    </message>
    <message>
        <source>Forget the sign-in</source>
        <translation>清除登录信息</translation>
    </message>
    <message>
        <source>List the files that are read; the last wins</source>
        <translation>列出读取的文件；靠后的优先</translation>
    </message>
    <message>
        <source>There are no skills. Start one with &quot;gatehouse skills create NAME&quot;.</source>
        <translation>没有技能。可用“gatehouse skills create NAME”创建。</translation>
    </message>
    <message>
        <source>Created %1. Fill it in.</source>
        <translation>已创建 %1。请填写内容。</translation>
    </message>
    <message>
        <source>Would delete %1</source>
        <translation>将删除 %1</translation>
    </message>
    <message>
        <source>This deletes %1 for good. Add -f to go ahead.</source>
        <translation>这会永久删除 %1。确认删除请加上 -f。</translation>
    </message>
    <message>
        <source>Deleted %1</source>
        <translation>已删除 %1</translation>
    </message>
    <message>
        <source>After &quot;trust&quot; comes list, add DIR, revoke DIR or clear.</source>
        <translation>“trust”之后应为 list、add DIR、revoke DIR 或 clear。</translation>
    </message>
    <message>
        <source>%1 is not among the trusted folders.</source>
        <translation>%1 不在受信任的文件夹之列。</translation>
    </message>
    <message>
        <source>The project&apos;s own</source>
        <translation>针对项目自己的技能</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>确认执行</translation>
    </message>
    <message>
        <source>List, create and delete skills</source>
        <translation>列出、创建和删除技能</translation>
    </message>
    <message>
        <source>List the skills, and name broken ones</source>
        <translation>列出技能，并指出有问题的</translation>
    </message>
    <message>
        <source>Print a skill</source>
        <translation>输出技能的内容</translation>
    </message>
    <message>
        <source>Write an outline to fill in</source>
        <translation>生成待填写的提纲</translation>
    </message>
    <message>
        <source>Delete a skill&apos;s folder for good</source>
        <translation>永久删除技能的文件夹</translation>
    </message>
    <message>
        <source>list, add, revoke or clear link targets</source>
        <translation>管理链接目标：list、add、revoke 或 clear</translation>
    </message>
    <message>
        <source>Only those of this agent</source>
        <translation>仅限此智能体的会话</translation>
    </message>
    <message>
        <source>The agent was given %1</source>
        <translation>已向智能体提供 %1</translation>
    </message>
    <message>
        <source>%1 s, %2 tokens in, %3 out</source>
        <translation>%1 秒，输入 %2 token，输出 %3 token</translation>
    </message>
    <message>
        <source>%1, about %2</source>
        <translation>%1，约 %2</translation>
    </message>
    <message>
        <source>%1. To go on: gatehouse -r %2 -n TEXT</source>
        <translation>%1。要继续：gatehouse -r %2 -n TEXT</translation>
    </message>
    <message>
        <source>Exit codes: 0 completed or satisfied, 1 error, 2 usage error, 3 not satisfied,
4 blocked, 5 grader error, 124 a limit reached, 128+N stopped by signal N.
</source>
        <translation>退出码：0 已完成或已达标，1 出错，2 用法错误，3 未达标，
4 受阻，5 评判出错，124 达到某项上限，128+N 被信号 N 终止。
</translation>
    </message>
    <message>
        <source>allowed by a hook</source>
        <translation>钩子已允许</translation>
    </message>
    <message>
        <source>refused by a hook</source>
        <translation>钩子已拒绝</translation>
    </message>
    <message>
        <source>Hook: %1</source>
        <translation>钩子：%1</translation>
    </message>
    <message>
        <source>A hook asks for your decision.</source>
        <translation>有钩子请你做决定。</translation>
    </message>
    <message>
        <source>calls of the MCP tool %1</source>
        <translation>对 MCP 工具 %1 的调用</translation>
    </message>
    <message>
        <source>calls of the MCP tool %1, even if its definition changes</source>
        <translation>对 MCP 工具 %1 的调用（即使其定义改变）</translation>
    </message>
    <message>
        <source>calls of the MCP tool %1, until its definition changes</source>
        <translation>对 MCP 工具 %1 的调用（直到其定义改变）</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>执行脚本</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>正在执行脚本</translation>
    </message>
    <message>
        <source>Evaluated</source>
        <translation>已执行脚本</translation>
    </message>
    <message>
        <source>Compacted the context from about %1 to %2 tokens</source>
        <translation>已将上下文从约 %1 token 压缩到 %2 token</translation>
    </message>
    <message>
        <source>Compacted the context of %1 from about %2 to %3 tokens</source>
        <translation>已将 %1 的上下文从约 %2 token 压缩到 %3 token</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>已启动</translation>
    </message>
    <message>
        <source>in the background</source>
        <translation>在后台</translation>
    </message>
    <message>
        <source>by you, not told to the model</source>
        <translation>由你运行，未告知模型</translation>
    </message>
    <message>
        <source>by you</source>
        <translation>由你运行</translation>
    </message>
    <message>
        <source>Run a command of your own</source>
        <translation>运行你自己的命令</translation>
    </message>
    <message>
        <source>%1 must be a number of US dollars, such as 2.5.</source>
        <translation>%1 必须是以美元计的数字，如 2.5。</translation>
    </message>
    <message>
        <source>This is not NAME=value with straight, closed quotes, so the file is not used.</source>
        <translation>此处不是 NAME=value 格式（引号须为成对的半角直引号），因此未使用该文件。</translation>
    </message>
    <message>
        <source>%1 is ignored. Set it in your shell.</source>
        <translation>已忽略 %1。请在 shell 中设置它。</translation>
    </message>
    <message>
        <source>%1 has more than %2 characters, so the file is not used.</source>
        <translation>%1 超过 %2 个字符，因此未使用该文件。</translation>
    </message>
    <message>
        <source>%1 has more than %2 dots, which no settings need.</source>
        <translation>%1 含有超过 %2 个点号，任何设置都用不到这么多。</translation>
    </message>
    <message>
        <source>There is nothing to compact yet.</source>
        <translation>目前还没有可压缩的内容。</translation>
    </message>
    <message>
        <source>Your messages alone no longer fit the model&apos;s context. It keeps the first and the newest word for word, and has the others only as a summary.</source>
        <translation>仅你的消息就已超出模型的上下文长度。第一条和最新的消息保留原文，其余只保留摘要。</translation>
    </message>
    <message>
        <source>The conversation could not be compacted. %1</source>
        <translation>无法压缩对话。%1</translation>
    </message>
    <message>
        <source>Compacting does not help: the instructions and tools alone take about %1 tokens.</source>
        <translation>压缩无济于事：仅指令和工具就占用了约 %1 token。</translation>
    </message>
    <message>
        <source>Automatic compaction is off (context.auto_compact). Use /compact.</source>
        <translation>自动压缩已关闭（context.auto_compact）。请使用 /compact。</translation>
    </message>
    <message>
        <source>%1 answers with nothing when it is asked for a summary. Try again, or set context.summary_model to another model.</source>
        <translation>请求摘要时，%1 没有返回任何内容。请重试，或把 context.summary_model 设为其他模型。</translation>
    </message>
    <message>
        <source>%1 does not say how many tokens it used, so the cap on cost cannot be kept. Choose another model, or remove the cap.</source>
        <translation>%1 不报告 token 用量，因此无法保证不超出费用上限。请换用其他模型，或取消上限。</translation>
    </message>
    <message>
        <source>This thread has cost %1, and its cap is %2. To go on, use -r with a higher --max-cost.</source>
        <translation>此会话已花费 %1，上限为 %2。要继续，请使用 -r 并调高 --max-cost。</translation>
    </message>
    <message>
        <source>This thread has cost %1, and its cap is %2. To go on, raise it with /cost DOLLARS, or as models.max_cost in config.toml.</source>
        <translation>此会话已花费 %1，上限为 %2。要继续，请用“/cost 美元金额”或 config.toml 中的 models.max_cost 调高上限。</translation>
    </message>
    <message>
        <source>The price of %1 is unknown, so the cap on cost cannot be kept. Set &quot;input&quot; and &quot;output&quot; under [models.providers.%2.prices] in %3, or remove the cap.</source>
        <translation>%1 的价格未知，因此无法保证不超出费用上限。请在 %3 的 [models.providers.%2.prices] 下设置“input”和“output”，或取消上限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a sum above zero. Give US dollars, such as 2.50.</source>
        <translation>“%1”不是大于零的金额。请给出美元金额，如 2.50。</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a newer Gatehouse, so no project is trusted. Update Gatehouse, or move the file away.</source>
        <translation>%1 已损坏或来自更新版本的 Gatehouse，因此所有项目都不受信任。请升级 Gatehouse，或移走该文件。</translation>
    </message>
    <message>
        <source>This JSON is nested too deeply.</source>
        <translation>此 JSON 嵌套过深。</translation>
    </message>
    <message>
        <source>The JSON ends too early: a closing bracket or quotation mark is missing.</source>
        <translation>JSON 提前结束：缺少右括号或右引号。</translation>
    </message>
    <message>
        <source>This is not valid JSON. Check the commas, brackets and quotation marks here and on the line before.</source>
        <translation>这不是有效的 JSON。请检查此处及上一行的逗号、括号和引号。</translation>
    </message>
    <message>
        <source>%1 is not text.</source>
        <translation>%1 不是文本。</translation>
    </message>
    <message>
        <source>Name the server and the tool, as in github/create_issue or github/*.</source>
        <translation>请指定服务器和工具，如 github/create_issue 或 github/*。</translation>
    </message>
    <message>
        <source>%1 takes no matcher. Leave it out.</source>
        <translation>%1 不接受 matcher。请去掉它。</translation>
    </message>
    <message>
        <source>The matcher is not a valid regular expression: %1.</source>
        <translation>matcher 不是有效的正则表达式：%1。</translation>
    </message>
    <message>
        <source>This matcher never matches. The choices are: %1.</source>
        <translation>此 matcher 永远不会匹配。可选的值有：%1。</translation>
    </message>
    <message>
        <source>A matcher sees only the tool&apos;s name. Write %1, and let the hook look at its input.</source>
        <translation>matcher 只能看到工具名称。请写成 %1，再让钩子自行检查输入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no tool. For all of that server&apos;s, write %1__.*</source>
        <translation>“%1”没有指明工具。要匹配该服务器的所有工具，请写 %1__.*</translation>
    </message>
    <message>
        <source>There is no tool &quot;%1&quot;. Did you mean %2?</source>
        <translation>没有工具“%1”。你是指 %2 吗？</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你自己的</translation>
    </message>
    <message>
        <source>Trusted by flag</source>
        <translation>通过选项信任</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <translation>未审查</translation>
    </message>
    <message>
        <source>Not trusted</source>
        <translation>不受信任</translation>
    </message>
    <message>
        <source>A hook needs a &quot;command&quot;, as text.</source>
        <translation>钩子需要文本形式的“command”。</translation>
    </message>
    <message>
        <source>&quot;argv&quot; must be a list of texts that starts with a program.</source>
        <translation>“argv”必须是文本列表，且第一项为程序。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not read here. The only condition is &quot;matcher&quot;, beside the list &quot;hooks&quot;.</source>
        <translation>此处不会读取“%1”。唯一的条件是“matcher”，与“hooks”列表同级。</translation>
    </message>
    <message>
        <source>A matcher is one text, such as &quot;Edit|Write&quot;.</source>
        <translation>matcher 应为单个文本，如 &quot;Edit|Write&quot;。</translation>
    </message>
    <message>
        <source>The only type of hook is &quot;command&quot;.</source>
        <translation>钩子的类型只有“command”一种。</translation>
    </message>
    <message>
        <source>Hooks cannot be &quot;async&quot;. Leave that out.</source>
        <translation>钩子不支持“async”。请去掉它。</translation>
    </message>
    <message>
        <source>&quot;timeout&quot; must be a number of seconds above 0, without quotation marks.</source>
        <translation>“timeout”必须是大于 0 的秒数，不加引号。</translation>
    </message>
    <message>
        <source>&quot;hooks&quot; must be an object with a member for each event. The older list is not read.</source>
        <translation>“hooks”必须是对象，每个事件对应一个成员。旧的列表格式不会被读取。</translation>
    </message>
    <message>
        <source>The events belong in an object named &quot;hooks&quot;.</source>
        <translation>事件应放在名为“hooks”的对象中。</translation>
    </message>
    <message>
        <source>There is no event &quot;%1&quot;.</source>
        <translation>没有事件“%1”。</translation>
    </message>
    <message>
        <source>There is no event &quot;%1&quot;. Did you mean %2?</source>
        <translation>没有事件“%1”。你是指 %2 吗？</translation>
    </message>
    <message>
        <source>An event takes a list, in square brackets.</source>
        <translation>事件的值应为列表，写在方括号中。</translation>
    </message>
    <message>
        <source>Each entry of an event needs a list named &quot;hooks&quot;.</source>
        <translation>事件的每个条目都需要名为“hooks”的列表。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not read. Did you mean %2?</source>
        <translation>不会读取“%1”。你是指 %2 吗？</translation>
    </message>
    <message>
        <source>The hook gave no reason.</source>
        <translation>钩子没有给出原因。</translation>
    </message>
    <message>
        <source>In its answer, &quot;%1&quot; is misplaced or has no valid value.</source>
        <translation>在它的答复中，“%1”位置不对或值无效。</translation>
    </message>
    <message>
        <source>The hook wants to change this call, which hooks cannot do.</source>
        <translation>钩子想要修改此调用，但钩子不能这样做。</translation>
    </message>
    <message>
        <source>What it printed is not one valid JSON object.</source>
        <translation>它的输出不是单个有效的 JSON 对象。</translation>
    </message>
    <message>
        <source>It did not end within %1 s.</source>
        <translation>它未在 %1 秒内结束。</translation>
    </message>
    <message>
        <source>It exited with code %1.</source>
        <translation>它已退出，退出码为 %1。</translation>
    </message>
    <message>
        <source>%1, or a script that it names, has changed since it was trusted.</source>
        <translation>%1 或其引用的脚本在获得信任后已被更改。</translation>
    </message>
    <message>
        <source>A hook that should guard this cannot run. %1</source>
        <translation>本应为此把关的钩子无法运行。%1</translation>
    </message>
    <message>
        <source>The %1 hook `%2` failed. %3</source>
        <translation>%1 钩子 `%2` 失败。%3</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>No objection</source>
        <translation>无异议</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>已允许</translation>
    </message>
    <message>
        <source>Objected</source>
        <translation>已反对</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>The hooks in %1 are skipped: it, or a script that it names, has changed.</source>
        <translation>已跳过 %1 中的钩子：该文件或其引用的脚本已被更改。</translation>
    </message>
    <message>
        <source>The hooks in %1 are skipped: they are not trusted.</source>
        <translation>已跳过 %1 中的钩子：它们不受信任。</translation>
    </message>
    <message>
        <source>Pass --trust-project-hooks, or run &quot;gatehouse hooks trust&quot;.</source>
        <translation>请加上 --trust-project-hooks，或运行“gatehouse hooks trust”。</translation>
    </message>
    <message>
        <source>Review them with /hooks in the window, or &quot;gatehouse hooks trust&quot;.</source>
        <translation>请在窗口中用 /hooks 审查，或运行“gatehouse hooks trust”。</translation>
    </message>
    <message>
        <source>Until that is settled, the calls that it should guard are refused.</source>
        <translation>在解决之前，本应由它把关的调用都会被拒绝。</translation>
    </message>
    <message>
        <source>Until that is settled, you are asked about the calls that it should guard.</source>
        <translation>在解决之前，本应由它把关的调用都会询问你。</translation>
    </message>
    <message>
        <source>The agent has finished.</source>
        <translation>智能体已完成工作。</translation>
    </message>
    <message>
        <source>A hook blocked the message: %1</source>
        <translation>钩子拦截了这条消息：%1</translation>
    </message>
    <message>
        <source>A Stop hook has sent the agent back %1 times, and is now passed over: %2</source>
        <translation>Stop 钩子已让智能体返工 %1 次，现已略过该钩子：%2</translation>
    </message>
    <message>
        <source>A Stop hook sent the agent back: %1</source>
        <translation>Stop 钩子让智能体返工：%1</translation>
    </message>
    <message>
        <source>A hook blocked the compaction: %1</source>
        <translation>钩子阻止了压缩：%1</translation>
    </message>
    <message>
        <source>A %1 hook ended the turn: %2</source>
        <translation>%1 钩子结束了本轮：%2</translation>
    </message>
    <message>
        <source>An action waits for your review.</source>
        <translation>有一项操作等你审查。</translation>
    </message>
    <message>
        <source>The agent has a question for you.</source>
        <translation>智能体有问题要问你。</translation>
    </message>
    <message>
        <source>There is no reasoning effort &quot;%1&quot;. Use one of: %2.</source>
        <translation>没有“%1”这一思考强度。可用的有：%2。</translation>
    </message>
    <message>
        <source>The provider %1 has no address. Give it on the setup page, in %2, or as &quot;base_url&quot; under [models.providers.%1] in %3.</source>
        <translation>提供方 %1 没有地址。请在模型配置页或 %2 中给出，或在 %3 的 [models.providers.%1] 下设置“base_url”。</translation>
    </message>
    <message>
        <source>%1 cut the prompt to about %2 tokens, so %3 did not see all of the conversation. Give the server a larger context.</source>
        <translation>%1 把提示词截断到了约 %2 token，因此 %3 没有看到完整的对话。请为服务器设置更大的上下文。</translation>
    </message>
    <message>
        <source>%1 does not take the pictures in this thread, so it has been told that they are left out. To use them, choose a model that can see.</source>
        <translation>%1 不接受此会话中的图片，因此已告知它图片被略过。要使用图片，请选择支持视觉的模型。</translation>
    </message>
    <message>
        <source>%1 does not take the reasoning effort &quot;%2&quot;, so none is set.</source>
        <translation>%1 不支持思考强度“%2”，因此未设置思考强度。</translation>
    </message>
    <message>
        <source>%1 does not take the reasoning effort &quot;%2&quot;, so &quot;%3&quot; is used.</source>
        <translation>%1 不支持思考强度“%2”，因此改用“%3”。</translation>
    </message>
    <message>
        <source>%1 has no such API (HTTP %2). Check the address.</source>
        <translation>%1 没有此 API（HTTP %2）。请检查地址。</translation>
    </message>
    <message>
        <source>The server closed its stream.</source>
        <translation>服务器关闭了数据流。</translation>
    </message>
    <message>
        <source>The server wants its messages sent to another host.</source>
        <translation>服务器要求把消息发往另一台主机。</translation>
    </message>
    <message>
        <source>The answer from %1 is too large.</source>
        <translation>%1 的响应过大。</translation>
    </message>
    <message>
        <source>The connection to %1 broke off.</source>
        <translation>与 %1 的连接已中断。</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>无法连接 %1：%2。</translation>
    </message>
    <message>
        <source>The server redirects to %1. If you trust that address, put it in &quot;url&quot;.</source>
        <translation>服务器重定向到 %1。如果你信任该地址，请把它填入“url”。</translation>
    </message>
    <message>
        <source>The server refused the credentials (HTTP %1).</source>
        <translation>服务器拒绝了凭据（HTTP %1）。</translation>
    </message>
    <message>
        <source>The server answered HTTP %1.</source>
        <translation>服务器返回了 HTTP %1。</translation>
    </message>
    <message>
        <source>It says: %1</source>
        <translation>返回内容：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes again further down, and only the last is used.</source>
        <translation>“%1”在后面再次出现，只使用最后一个。</translation>
    </message>
    <message>
        <source>A server&apos;s name may hold only letters, digits, _ and -.</source>
        <translation>服务器名称只能包含字母、数字、_ 和 -。</translation>
    </message>
    <message>
        <source>A server is defined by an object, with a &quot;command&quot; or a &quot;url&quot;.</source>
        <translation>服务器须用对象定义，其中包含“command”或“url”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ignored. Did you mean &quot;%2&quot;?</source>
        <translation>已忽略“%1”。你是指“%2”吗？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, without quotation marks.</source>
        <translation>“%1”必须是 true 或 false，不加引号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a value that is not text.</source>
        <translation>“%1”含有不是文本的值。</translation>
    </message>
    <message>
        <source>The variable %1 is not set. Set it, or give a default: ${%1:-default}.</source>
        <translation>变量 %1 未设置。请设置它，或给出默认值：${%1:-default}。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, as in [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>“%1”必须是列表，如 [&quot;a&quot;, &quot;b&quot;]。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, as in {&quot;NAME&quot;: &quot;value&quot;}.</source>
        <translation>“%1”必须是对象，如 {&quot;NAME&quot;: &quot;value&quot;}。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be stdio, http or sse.</source>
        <translation>“%1”必须是 stdio、http 或 sse。</translation>
    </message>
    <message>
        <source>Give a &quot;command&quot; or a &quot;url&quot;, not both.</source>
        <translation>“command”和“url”只能选一个。</translation>
    </message>
    <message>
        <source>&quot;auth&quot; is for a server with a &quot;url&quot;.</source>
        <translation>“auth”只适用于带“url”的服务器。</translation>
    </message>
    <message>
        <source>Give the program&apos;s whole path, or a &quot;cwd&quot; for this one to start from.</source>
        <translation>请给出程序的完整路径，或用“cwd”指定此路径的起点。</translation>
    </message>
    <message>
        <source>&quot;url&quot; must be an address that starts with https:// or http://.</source>
        <translation>“url”必须是以 https:// 或 http:// 开头的地址。</translation>
    </message>
    <message>
        <source>The header “%1” is not valid in HTTP.</source>
        <translation>“%1”不是有效的 HTTP 标头。</translation>
    </message>
    <message>
        <source>&quot;auth&quot; can only be &quot;oauth&quot;.</source>
        <translation>“auth”只能是“oauth”。</translation>
    </message>
    <message>
        <source>&quot;callbackPort&quot; must be a number from 1 to 65535.</source>
        <translation>“callbackPort”必须是 1 到 65535 之间的数字。</translation>
    </message>
    <message>
        <source>Give &quot;allowedTools&quot; or &quot;disabledTools&quot;, not both.</source>
        <translation>“allowedTools”和“disabledTools”只能选一个。</translation>
    </message>
    <message>
        <source>Servers belong in an object named &quot;mcpServers&quot;.</source>
        <translation>服务器应放在名为“mcpServers”的对象中。</translation>
    </message>
    <message>
        <source>A file may define at most %1 servers.</source>
        <translation>一个文件最多可定义 %1 个服务器。</translation>
    </message>
    <message>
        <source>It could run the project&apos;s code on this computer, which the profile does not allow.</source>
        <translation>它可能在本机运行项目的代码，而当前预设不允许这样做。</translation>
    </message>
    <message>
        <source>the editor&apos;s settings</source>
        <translation>编辑器的设置</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>启动中</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Needs a sign-in</source>
        <translation>需要登录</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>已启用</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Has a fault</source>
        <translation>有错误</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Its definition, or a file that it runs, has changed since you trusted it, so it was not started.</source>
        <translation>它的定义或它运行的文件在你信任后已被更改，因此未启动。</translation>
    </message>
    <message>
        <source>It comes with the project, and starts only once you trust it.</source>
        <translation>它由项目自带，你信任后才会启动。</translation>
    </message>
    <message>
        <source>Reviewed each time</source>
        <translation>每次审查</translation>
    </message>
    <message>
        <source>Denied by a rule</source>
        <translation>被规则禁止</translation>
    </message>
    <message>
        <source>A rule that you wrote still allows it. Remove that on the Rules page.</source>
        <translation>你写的一条规则仍然允许它。请在“规则”页面移除该规则。</translation>
    </message>
    <message>
        <source>The server has been turned off, or its definition has changed.</source>
        <translation>服务器已被停用，或其定义已改变。</translation>
    </message>
    <message numerus="yes">
        <source>The server was not ready within %n second(s). Raise mcp.start_timeout if it needs longer.</source>
        <translation>
            <numerusform>服务器未在 %n 秒内就绪。如果它需要更长时间，请调高 mcp.start_timeout。</numerusform>
        </translation>
    </message>
    <message>
        <source>The server&apos;s answer held neither a result nor an error.</source>
        <translation>服务器的响应中既没有结果，也没有错误。</translation>
    </message>
    <message>
        <source>The server answered with error %1: %2</source>
        <translation>服务器返回了错误 %1：%2</translation>
    </message>
    <message>
        <source>The server speaks version “%1” of MCP, which Gatehouse does not.</source>
        <translation>服务器使用的 MCP 版本为“%1”，Gatehouse 不支持该版本。</translation>
    </message>
    <message>
        <source>The server asked for further input, which Gatehouse cannot give it.</source>
        <translation>服务器要求进一步的输入，而 Gatehouse 无法提供。</translation>
    </message>
    <message>
        <source>The pages of the server&apos;s answer to %1 never end.</source>
        <translation>服务器对 %1 的响应不断分页，始终没有结束。</translation>
    </message>
    <message>
        <source>The connection to the server was closed.</source>
        <translation>与服务器的连接已关闭。</translation>
    </message>
    <message>
        <source>It runs only as an MCP task, which Gatehouse does not support.</source>
        <translation>它只能作为 MCP 任务运行，而 Gatehouse 不支持这种方式。</translation>
    </message>
    <message>
        <source>The MCP servers offer %1 tools, and some models refuse that many. Choose among them with &quot;allowedTools&quot;, or disable a server.</source>
        <translation>MCP 服务器共提供 %1 个工具，有些模型不接受这么多。请用“allowedTools”挑选，或停用某个服务器。</translation>
    </message>
    <message>
        <source>The project&apos;s MCP server %1 is not trusted as it is now, so it was not started. Use &quot;gatehouse mcp trust %1&quot;, or --trust-project-mcp.</source>
        <translation>项目的 MCP 服务器 %1 的当前内容不受信任，因此未启动。请使用“gatehouse mcp trust %1”或 --trust-project-mcp。</translation>
    </message>
    <message>
        <source>The MCP tool %1/%2 is left out. %3</source>
        <translation>已略过 MCP 工具 %1/%2。%3</translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation>服务器未及时响应。</translation>
    </message>
    <message>
        <source>The server asks for a token that is meant for another address, %1.</source>
        <translation>服务器索要的令牌是供另一个地址 %1 使用的。</translation>
    </message>
    <message>
        <source>Signing in would use “%1”, which is not a remote HTTPS address.</source>
        <translation>登录会用到“%1”，而它不是远程 HTTPS 地址。</translation>
    </message>
    <message>
        <source>%1 offers no sign-in. If it takes a key, put that in &quot;headers&quot;.</source>
        <translation>%1 不提供登录。如果它使用密钥，请把密钥填入“headers”。</translation>
    </message>
    <message>
        <source>The sign-in service at %1 claims to be another.</source>
        <translation>%1 上的登录服务自称是另一个服务。</translation>
    </message>
    <message>
        <source>The sign-in service at %1 lacks PKCE, which MCP requires.</source>
        <translation>%1 上的登录服务不支持 MCP 所要求的 PKCE。</translation>
    </message>
    <message>
        <source>No port can be opened for the sign-in: %1.</source>
        <translation>无法为登录打开端口：%1。</translation>
    </message>
    <message>
        <source>The sign-in was not finished in the browser within ten minutes.</source>
        <translation>未在十分钟内通过浏览器完成登录。</translation>
    </message>
    <message>
        <source>You can close this page and go back to Gatehouse.</source>
        <translation>你可以关闭此页面，返回 Gatehouse。</translation>
    </message>
    <message>
        <source>The sign-in service does not let programs register. Register a client there, and give its &quot;clientId&quot; under &quot;oauth&quot;.</source>
        <translation>登录服务不允许程序自行注册。请在那里注册一个客户端，并在“oauth”下给出它的“clientId”。</translation>
    </message>
    <message>
        <source>Gatehouse could not register. %1</source>
        <translation>Gatehouse 无法注册。%1</translation>
    </message>
    <message>
        <source>The browser came back from another service than it was sent to.</source>
        <translation>浏览器返回时来自另一个服务，而不是原先前往的服务。</translation>
    </message>
    <message>
        <source>The sign-in was declined: %1</source>
        <translation>登录被拒绝：%1</translation>
    </message>
    <message>
        <source>%1 runs on this computer, and has no sign-in.</source>
        <translation>%1 在本机运行，没有登录功能。</translation>
    </message>
    <message>
        <source>%1 has an Authorization header, which would be sent in place of a sign-in. Remove that first.</source>
        <translation>%1 带有 Authorization 标头，它会取代登录信息被发送。请先移除该标头。</translation>
    </message>
    <message>
        <source>The sign-in service gave no usable token.</source>
        <translation>登录服务没有给出可用的令牌。</translation>
    </message>
    <message>
        <source>You are not signed in to %1.</source>
        <translation>你尚未登录 %1。</translation>
    </message>
    <message>
        <source>The server wants a sign-in. Use /mcp in the window, or run: gatehouse mcp login %1</source>
        <translation>服务器要求登录。请在窗口中使用 /mcp，或运行：gatehouse mcp login %1</translation>
    </message>
    <message>
        <source>The sign-in service did not answer in time.</source>
        <translation>登录服务未及时响应。</translation>
    </message>
    <message>
        <source>%1 has changed since you trusted the server, so it was not run.</source>
        <translation>%1 在你信任该服务器后已被更改，因此未运行。</translation>
    </message>
    <message>
        <source>Its arguments belong in &quot;args&quot;.</source>
        <translation>它的参数应放在“args”中。</translation>
    </message>
    <message>
        <source>Install it, or give its whole path in &quot;command&quot;.</source>
        <translation>请安装它，或在“command”中给出完整路径。</translation>
    </message>
    <message>
        <source>There is no program “%1”. %2</source>
        <translation>找不到程序“%1”。%2</translation>
    </message>
    <message>
        <source>The server sent a message of more than 32 MiB, and was ended.</source>
        <translation>服务器发送了超过 32 MiB 的消息，已被终止。</translation>
    </message>
    <message>
        <source>The server ended with exit code %1.</source>
        <translation>服务器已退出，退出码为 %1。</translation>
    </message>
    <message>
        <source>It does not run in the project: give whole paths, or a &quot;cwd&quot;.</source>
        <translation>它不在项目文件夹中运行：请给出完整路径或“cwd”。</translation>
    </message>
    <message>
        <source>The server has ended the session.</source>
        <translation>服务器已结束会话。</translation>
    </message>
    <message>
        <source>The server takes no POST at this address (HTTP 405). If it speaks the older protocol, set &quot;type&quot; to &quot;sse&quot;.</source>
        <translation>服务器在此地址不接受 POST（HTTP 405）。如果它使用旧版协议，请把“type”设为“sse”。</translation>
    </message>
    <message>
        <source>The response held no answer. Check that &quot;url&quot; is that of an MCP server.</source>
        <translation>响应中没有答复。请确认“url”是 MCP 服务器的地址。</translation>
    </message>
    <message>
        <source>Its input schema does not describe an object.</source>
        <translation>它的输入 schema 描述的不是对象。</translation>
    </message>
    <message>
        <source>Its input schema is too large to send with every request.</source>
        <translation>它的输入 schema 过大，无法随每个请求发送。</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>In force</source>
        <translation>生效中</translation>
    </message>
    <message>
        <source>Cut short</source>
        <translation>已截断</translation>
    </message>
    <message>
        <source>An agent cannot be named &quot;%1&quot;. Choose another name.</source>
        <translation>智能体不能命名为“%1”。请换一个名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name an agent. Use letters, digits, spaces, hyphens and underscores.</source>
        <translation>“%1”不能用作智能体名称。请使用字母、数字、空格、连字符和下划线。</translation>
    </message>
    <message>
        <source>Reset an agent</source>
        <translation>重置智能体</translation>
    </message>
    <message>
        <source>It is not text, or it is too large.</source>
        <translation>它不是文本，或者过大。</translation>
    </message>
    <message>
        <source>This thread is read-only.</source>
        <translation>此会话是只读的。</translation>
    </message>
    <message>
        <source>A change to memory needs a person&apos;s approval.</source>
        <translation>更改记忆需要人工批准。</translation>
    </message>
    <message>
        <source>The note was not saved in %1. %2</source>
        <translation>笔记未能保存到 %1。%2</translation>
    </message>
    <message>
        <source>The user runs a command.</source>
        <translation>用户运行命令。</translation>
    </message>
    <message>
        <source>Allowed by a hook.</source>
        <translation>钩子已允许。</translation>
    </message>
    <message>
        <source>Refused by a hook.</source>
        <translation>钩子已拒绝。</translation>
    </message>
    <message>
        <source>%1 gave the sandbox an id that is not a plain name.</source>
        <translation>%1 给沙箱分配的 ID 不是普通名称。</translation>
    </message>
    <message>
        <source>The sandbox at %1 lost track of the command, so its outcome is unknown. It may have restarted, or its disk may be full.</source>
        <translation>%1 上的沙箱丢失了命令的状态，结果未知。它可能重启过，或其磁盘已满。</translation>
    </message>
    <message>
        <source>The file must open with a line of ---, a name and a description, and another ---.</source>
        <translation>文件开头必须依次是一行 ---、name 和 description，以及另一行 ---。</translation>
    </message>
    <message>
        <source>No second line of --- closes the front matter within %1 characters.</source>
        <translation>在 %1 个字符内没有找到结束头部元数据的第二行 ---。</translation>
    </message>
    <message>
        <source>No second line of --- closes the front matter.</source>
        <translation>缺少结束头部元数据的第二行 ---。</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1).</source>
        <translation>这不是有效的 YAML（%1）。</translation>
    </message>
    <message>
        <source>The front matter needs a line &quot;description: …&quot; that says what this is for.</source>
        <translation>头部元数据需要一行“description: …”来说明用途。</translation>
    </message>
    <message>
        <source>The project&apos;s subagent %1 is not trusted, and so not offered. Read %2, then run &quot;gatehouse agents trust %1&quot;.</source>
        <translation>项目的子智能体 %1 不受信任，因此未提供。请阅读 %2，然后运行“gatehouse agents trust %1”。</translation>
    </message>
    <message>
        <source>The agent %1 has no memory, skills or subagents yet. The agents are: %2.</source>
        <translation>智能体 %1 还没有记忆、技能或子智能体。现有的智能体：%2。</translation>
    </message>
    <message>
        <source>The name differs from the folder&apos;s.</source>
        <translation>名称与文件夹名不一致。</translation>
    </message>
    <message>
        <source>allowed-tools allows nothing: every action passes the gate.</source>
        <translation>allowed-tools 不会允许任何操作：每项操作都要经过关卡。</translation>
    </message>
    <message>
        <source>There is no skill &quot;%1&quot;. Did you mean %2?</source>
        <translation>没有技能“%1”。你是指 %2 吗？</translation>
    </message>
    <message>
        <source>There is no skill &quot;%1&quot;. See &quot;gatehouse skills list&quot;.</source>
        <translation>没有技能“%1”。参见“gatehouse skills list”。</translation>
    </message>
    <message>
        <source>It is not in the skill&apos;s folder.</source>
        <translation>它不在该技能的文件夹中。</translation>
    </message>
    <message>
        <source>Supporting files: %1</source>
        <translation>辅助文件：%1</translation>
    </message>
    <message>
        <source>It takes the place of %1.</source>
        <translation>它取代了 %1。</translation>
    </message>
    <message>
        <source>A skill&apos;s name should be lower-case letters and digits, with single hyphens between them, and at most 64 characters long.</source>
        <translation>技能名称应由小写字母和数字组成，中间可用单个连字符分隔，最长 64 个字符。</translation>
    </message>
    <message>
        <source>The home folder is no project. Change to a project&apos;s folder.</source>
        <translation>主文件夹不是项目。请切换到项目的文件夹。</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>%1 已存在。请换一个名称。</translation>
    </message>
    <message>
        <source>Create a skill</source>
        <translation>创建技能</translation>
    </message>
    <message>
        <source>%1 has more rules than can be read. Shorten it.</source>
        <translation>%1 中的规则过多，无法全部读取。请精简。</translation>
    </message>
    <message>
        <source>Name a subagent with letters, digits, hyphens and underscores.</source>
        <translation>子智能体的名称请使用字母、数字、连字符和下划线。</translation>
    </message>
    <message>
        <source>tools is ignored: a subagent has the thread&apos;s.</source>
        <translation>已忽略 tools：子智能体使用会话的工具。</translation>
    </message>
    <message>
        <source>model is ignored: a project never chooses a model.</source>
        <translation>已忽略 model：项目无权选择模型。</translation>
    </message>
    <message>
        <source>A subagent is defined in %1.</source>
        <translation>子智能体应在 %1 中定义。</translation>
    </message>
    <message>
        <source>Changed since it was trusted</source>
        <translation>信任后已更改</translation>
    </message>
    <message>
        <source>Replaced by the project&apos;s</source>
        <translation>已被项目的同名项取代</translation>
    </message>
    <message>
        <source>Run the startup command</source>
        <translation>运行启动命令</translation>
    </message>
    <message>
        <source>The startup command did not run. %1</source>
        <translation>启动命令未运行。%1</translation>
    </message>
    <message>
        <source>The startup command reached its time limit, and was stopped.</source>
        <translation>启动命令达到时限，已被停止。</translation>
    </message>
    <message>
        <source>The startup command was stopped.</source>
        <translation>启动命令已被停止。</translation>
    </message>
    <message>
        <source>The startup command exited with code %1.</source>
        <translation>启动命令已退出，退出码为 %1。</translation>
    </message>
    <message>
        <source>Save to memory</source>
        <translation>保存到记忆</translation>
    </message>
    <message>
        <source>[--user] note</source>
        <translation>[--user] 笔记</translation>
    </message>
    <message>
        <source>Use a skill</source>
        <translation>使用技能</translation>
    </message>
    <message>
        <source>name request</source>
        <translation>名称 请求</translation>
    </message>
    <message>
        <source>Choose a named agent</source>
        <translation>选择具名智能体</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Show what fills the context</source>
        <translation>显示上下文的占用情况</translation>
    </message>
    <message>
        <source>Summarise to free the context</source>
        <translation>生成摘要以腾出上下文</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>Show background commands</source>
        <translation>显示后台命令</translation>
    </message>
    <message>
        <source>Set the reasoning effort</source>
        <translation>设置思考强度</translation>
    </message>
    <message>
        <source>Show tokens and cost, or set a cap</source>
        <translation>显示 token 用量和费用，或设置上限</translation>
    </message>
    <message>
        <source>dollars</source>
        <translation>美元金额</translation>
    </message>
    <message>
        <source>Manage MCP servers, skills and hooks</source>
        <translation>管理 MCP 服务器、技能和钩子</translation>
    </message>
    <message>
        <source>Manage MCP servers</source>
        <translation>管理 MCP 服务器</translation>
    </message>
    <message>
        <source>List the skills</source>
        <translation>列出技能</translation>
    </message>
    <message>
        <source>Show and trust hooks</source>
        <translation>查看并信任钩子</translation>
    </message>
    <message>
        <source>Running since %1.</source>
        <translation>自 %1 起运行。</translation>
    </message>
    <message>
        <source>It timed out.</source>
        <translation>已超时。</translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation>系统提示词</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Tool schemas</source>
        <translation>工具定义</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Tool results</source>
        <translation>工具结果</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Whole output</source>
        <translation>完整输出</translation>
    </message>
    <message>
        <source>Search in this output</source>
        <translation>在此输出中搜索</translation>
    </message>
    <message>
        <source>Your memory</source>
        <translation>你的记忆</translation>
    </message>
    <message>
        <source>The project&apos;s memory</source>
        <translation>项目的记忆</translation>
    </message>
    <message>
        <source>Name the new skill</source>
        <translation>为新技能命名</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>The agent loads a skill when it fits, or when you type /skill:NAME.</source>
        <translation>智能体会在合适时加载技能，你也可以输入 /skill:NAME 来加载。</translation>
    </message>
    <message>
        <source>There are no skills yet. A skill is a folder with a SKILL.md, which tells the agent how to do one kind of task.</source>
        <translation>还没有技能。技能是含有 SKILL.md 的文件夹，该文件告诉智能体如何完成某一类任务。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>New skill</source>
        <translation>新建技能</translation>
    </message>
    <message>
        <source>For this project</source>
        <translation>用于此项目</translation>
    </message>
    <message>
        <source>For all of my projects</source>
        <translation>用于我的所有项目</translation>
    </message>
    <message>
        <source>Memory and subagents</source>
        <translation>记忆和子智能体</translation>
    </message>
    <message>
        <source>A subfolder&apos;s AGENTS.md joins these when the agent first works there.</source>
        <translation>智能体首次在某个子文件夹中工作时，那里的 AGENTS.md 也会加入。</translation>
    </message>
    <message>
        <source>There is no memory yet. Write an AGENTS.md, or type /remember and a note.</source>
        <translation>还没有记忆。请编写 AGENTS.md，或输入 /remember 加上一条笔记。</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Keeps running</source>
        <translation>持续运行</translation>
    </message>
    <message>
        <source>It keeps running in the background after this turn, until it is stopped or Gatehouse closes.</source>
        <translation>本轮结束后它仍在后台运行，直到被停止或 Gatehouse 关闭。</translation>
    </message>
    <message>
        <source>The agent asks to read %1.

If you approve, what it reads there, any keys and passwords included, is sent to the model&apos;s provider as part of this thread. Nothing is changed.</source>
        <translation>智能体请求读取 %1。

如果批准，它在那里读到的内容（包括其中的任何密钥和密码）将作为此会话的一部分发送给模型提供方。不会更改任何内容。</translation>
    </message>
    <message>
        <source>Claims that it only reads</source>
        <translation>自称只读</translation>
    </message>
    <message>
        <source>These arguments go to the MCP server %1, outside any sandbox. Gatehouse cannot see what the server does with them.</source>
        <translation>这些参数将发送给 MCP 服务器 %1，不受任何沙箱限制。Gatehouse 看不到服务器如何使用它们。</translation>
    </message>
    <message>
        <source>In the server&apos;s words: %1</source>
        <translation>服务器自述：%1</translation>
    </message>
    <message>
        <source>Run a script</source>
        <translation>运行脚本</translation>
    </message>
    <message>
        <source>Command that keeps running</source>
        <translation>持续运行的命令</translation>
    </message>
    <message>
        <source>MCP call</source>
        <translation>MCP 调用</translation>
    </message>
    <message>
        <source>asked because of a hook</source>
        <translation>因钩子而询问</translation>
    </message>
    <message>
        <source>A hook asks for your decision: %1</source>
        <translation>有钩子请你做决定：%1</translation>
    </message>
    <message>
        <source>No reasoning</source>
        <translation>不思考</translation>
    </message>
    <message>
        <source>Quick and cheap</source>
        <translation>快速且便宜</translation>
    </message>
    <message>
        <source>For hard problems</source>
        <translation>适合难题</translation>
    </message>
    <message>
        <source>As the settings or the model have it</source>
        <translation>沿用设置或模型的默认值</translation>
    </message>
    <message>
        <source>As the settings have it: %1</source>
        <translation>沿用设置：%1</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Reasoning effort in this thread</source>
        <translation>此会话的思考强度</translation>
    </message>
    <message>
        <source>It applies from your next message. A model that lacks a level gets the nearest that it has.</source>
        <translation>从你的下一条消息起生效。模型没有所选级别时，使用最接近的级别。</translation>
    </message>
    <message>
        <source>Summarising the conversation to make room…</source>
        <translation>正在生成对话摘要以腾出空间…</translation>
    </message>
    <message>
        <source>Waiting for MCP servers: %1</source>
        <translation>正在等待 MCP 服务器：%1</translation>
    </message>
    <message>
        <source>Running a hook…</source>
        <translation>正在运行钩子…</translation>
    </message>
    <message>
        <source>Hide the summary</source>
        <translation>隐藏摘要</translation>
    </message>
    <message>
        <source>Show the summary</source>
        <translation>显示摘要</translation>
    </message>
    <message>
        <source>Copy the script</source>
        <translation>复制脚本</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>New agent</source>
        <translation>新建智能体</translation>
    </message>
    <message>
        <source>Each agent has its own memory, skills and subagents.</source>
        <translation>每个智能体都有自己的记忆、技能和子智能体。</translation>
    </message>
    <message>
        <source>This thread keeps its agent. Choosing another starts a new thread.</source>
        <translation>此会话的智能体不能更换。选择其他智能体会新建会话。</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>%1 opens no window. Use it with gatehouse, not gatehouse-desktop.</source>
        <translation>%1 不会打开窗口。请用于 gatehouse，而不是 gatehouse-desktop。</translation>
    </message>
    <message>
        <source>Withdraw that trust</source>
        <translation>撤销该信任</translation>
    </message>
    <message>
        <source>Switch it off in every project</source>
        <translation>在所有项目中停用</translation>
    </message>
    <message>
        <source>Switch it on again</source>
        <translation>重新启用</translation>
    </message>
    <message>
        <source>No folder outside a project is trusted for its skills to link to.</source>
        <translation>尚未信任任何可供项目技能链接的项目外文件夹。</translation>
    </message>
    <message>
        <source>Gatehouse is a coding agent that shows what will happen before it happens.
Usage:
  gatehouse [DIR] [FLAGS]           Open the window on DIR
  gatehouse [DIR] -n TEXT [FLAGS]   Run one task, typed or piped, with no window
  gatehouse COMMAND [--help]        Each help also lists related flags for runs
</source>
        <translation>Gatehouse 是一款编程智能体：每一步都先让你过目，再执行。
用法：
  gatehouse [DIR] [FLAGS]           在窗口中打开 DIR
  gatehouse [DIR] -n TEXT [FLAGS]   不开窗口运行一个任务，可由管道传入
  gatehouse COMMAND [--help]        命令的帮助中也列有相关的运行选项
</translation>
    </message>
    <message>
        <source>%1 must appear once, inside &quot;hooks&quot;. Put all of its entries in one list.</source>
        <translation>%1 必须位于“hooks”内，且只出现一次。请把它的所有条目放进同一个列表。</translation>
    </message>
    <message>
        <source>A project&apos;s hook cannot allow an action.</source>
        <translation>项目的钩子不能允许操作。</translation>
    </message>
    <message>
        <source>Its last output: %1</source>
        <translation>它最后的输出：%1</translation>
    </message>
    <message>
        <source>Slowest and most expensive</source>
        <translation>最慢也最贵</translation>
    </message>
    <message>
        <source>With no DIR, start one in the latest project</source>
        <translation>未给出 DIR 时，在最近的项目中新建会话</translation>
    </message>
    <message>
        <source>What a script may call: safe, all or a list</source>
        <translation>脚本可调用的工具：safe、all 或一个列表</translation>
    </message>
    <message>
        <source>The server&apos;s answer to %1 is too long: the limit is %2 entries and 32 MiB.</source>
        <translation>服务器对 %1 的应答过长：上限为 %2 项和 32 MiB。</translation>
    </message>
    <message>
        <source>It is larger than 10 MiB.</source>
        <translation>它超过了 10 MiB。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of an image, which is one line with no backslash.</source>
        <translation>“%1”不是镜像名称：镜像名称只有一行，且不含反斜杠。</translation>
    </message>
    <message>
        <source>The setup script %1 is larger than 1 MiB. Shorten it.</source>
        <translation>初始化脚本 %1 超过了 1 MiB。请缩短它。</translation>
    </message>
    <message>
        <source>The links in %1 lead round in a circle, or are more than %2.</source>
        <translation>%1 中的链接形成了循环，或多于 %2 个。</translation>
    </message>
    <message>
        <source>Run no script, whatever the settings say</source>
        <translation>无论设置如何，都不运行脚本</translation>
    </message>
    <message>
        <source>Sandboxes need libarchive. Install it. %1</source>
        <translation>沙箱需要 libarchive。请安装它。%1</translation>
    </message>
    <message>
        <source>A thread is still working. Quitting ends its commands; the conversation is kept.</source>
        <translation>有一个会话仍在工作。退出会结束其命令，对话会保留。</translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s) are still working. Quitting ends their commands; the conversations are kept.</source>
        <translation>
            <numerusform>有 %n 个会话仍在工作。退出会结束它们的命令，对话会保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>Quitting ends the commands that are running in the background.</source>
        <translation>退出会终止正在后台运行的命令。</translation>
    </message>
    <message>
        <source>Your unsaved edits of %1 will be lost.</source>
        <translation>你对 %1 未保存的编辑将会丢失。</translation>
    </message>
    <message>
        <source>Stop and quit?</source>
        <translation>要停止并退出吗？</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>停止并退出</translation>
    </message>
    <message>
        <source>A message takes at most %1 attachments. Left out: %2</source>
        <translation>一条消息最多带 %1 个附件。未附上：%2</translation>
    </message>
    <message>
        <source>A rule denies %1, so it is never called. Remove that on the Rules page.</source>
        <translation>有规则拒绝 %1，因此它永远不会被调用。请在“规则”页面移除该规则。</translation>
    </message>
    <message>
        <source>%1 is a link to %2, which is missing, so its settings are not in force.</source>
        <translation>%1 是指向 %2 的链接，但目标不存在，因此其中的设置未生效。</translation>
    </message>
    <message>
        <source>%1 has no profile &quot;%2&quot; on this computer. Add it, or correct params.profile in config.toml.</source>
        <translation>%1 在本机上没有名为“%2”的配置档。请添加它，或更正 config.toml 中的 params.profile。</translation>
    </message>
    <message>
        <source>%1 did not answer in time. %2</source>
        <translation>%1 未及时响应。%2</translation>
    </message>
    <message>
        <source>%1 in config.toml must be text in quotes.</source>
        <translation>config.toml 中的 %1 必须是带引号的文本。</translation>
    </message>
    <message>
        <source>%1 in config.toml must be a user&apos;s number, without quotes.</source>
        <translation>config.toml 中的 %1 必须是用户编号，不带引号。</translation>
    </message>
    <message>
        <source>%1 cannot do that. %2</source>
        <translation>%1 无法执行此操作。%2</translation>
    </message>
    <message>
        <source>By itself a script can only compute. Each call that it makes passes the gate.</source>
        <translation>脚本本身只能进行计算。它发起的每次调用都要经过关卡。</translation>
    </message>
    <message>
        <source>Your edits in a waiting review will be lost.</source>
        <translation>你在待处理的审查中所做的编辑将会丢失。</translation>
    </message>
    <message>
        <source>Name the model as &quot;provider:model&quot;.</source>
        <translation>请以“provider:model”的形式指定模型。</translation>
    </message>
    <message>
        <source>There is no provider &quot;%1&quot;.</source>
        <translation>没有名为“%1”的提供方。</translation>
    </message>
    <message>
        <source>The timeout of “%1” is longer than a week.</source>
        <translation>“%1”的超时时间超过了一周。</translation>
    </message>
    <message>
        <source>Nothing was changed, because no checkpoint could be taken to undo it with. %1</source>
        <translation>未做任何更改，因为无法创建用于撤销的检查点。%1</translation>
    </message>
    <message>
        <source>SSL_CERT_FILE names %1, which is not an absolute path</source>
        <translation>SSL_CERT_FILE 指向 %1，但它不是绝对路径</translation>
    </message>
    <message>
        <source>SSL_CERT_FILE names %1, which cannot be read: %2</source>
        <translation>SSL_CERT_FILE 指向 %1，但无法读取：%2</translation>
    </message>
    <message>
        <source>SSL_CERT_FILE names %1, which holds no PEM certificate</source>
        <translation>SSL_CERT_FILE 指向 %1，但其中没有 PEM 证书</translation>
    </message>
    <message>
        <source>Quitting ends the startup command.</source>
        <translation>退出将结束启动命令。</translation>
    </message>
</context>
<context>
    <name>gatehouse::ActionList</name>
    <message>
        <source>Merged</source>
        <translation>已合并</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Cannot come back</source>
        <translation>无法取回</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>受保护</translation>
    </message>
    <message>
        <source>Approved with a note</source>
        <translation>已批准，附备注</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已批准</translation>
    </message>
    <message>
        <source>Rejected with a note</source>
        <translation>已拒绝，附备注</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Has a note</source>
        <translation>有备注</translation>
    </message>
    <message>
        <source>Actions to decide on</source>
        <translation>待决定的操作</translation>
    </message>
    <message>
        <source>To keep</source>
        <translation>将保留</translation>
    </message>
    <message>
        <source>To restore</source>
        <translation>将恢复</translation>
    </message>
</context>
<context>
    <name>gatehouse::ActionPage</name>
    <message>
        <source>Files that this action touches</source>
        <translation>此操作涉及的文件</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Unified</source>
        <translation>单栏</translation>
    </message>
    <message>
        <source>Layout of the diff</source>
        <translation>差异的布局</translation>
    </message>
    <message>
        <source>No file changes.</source>
        <translation>没有文件更改。</translation>
    </message>
</context>
<context>
    <name>gatehouse::AttachmentStrip</name>
    <message>
        <source>Attachments</source>
        <translation>附件</translation>
    </message>
    <message>
        <source>A message takes at most %1 attachments.</source>
        <translation>一条消息最多可带 %1 个附件。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
</context>
<context>
    <name>gatehouse::Attention</name>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Ended before it was done</source>
        <translation>未完成就已结束</translation>
    </message>
    <message>
        <source>Needs your review</source>
        <translation>需要你审查</translation>
    </message>
    <message>
        <source>Has a question</source>
        <translation>有问题要问你</translation>
    </message>
</context>
<context>
    <name>gatehouse::BackgroundDialog</name>
    <message>
        <source>Background commands</source>
        <translation>后台命令</translation>
    </message>
    <message>
        <source>Show all output</source>
        <translation>显示全部输出</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Latest output</source>
        <translation>最新输出</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The agent has left no command running in this thread.</source>
        <translation>智能体在此会话中没有留下仍在运行的命令。</translation>
    </message>
</context>
<context>
    <name>gatehouse::BackgroundStrip</name>
    <message>
        <source>Background commands</source>
        <translation>后台命令</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Show the output of %1</source>
        <translation>显示 %1 的输出</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>停止 %1</translation>
    </message>
    <message>
        <source>Dismiss %1</source>
        <translation>关闭 %1</translation>
    </message>
    <message>
        <source>It could not be run.</source>
        <translation>无法运行。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
</context>
<context>
    <name>gatehouse::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>gatehouse::ChangeDraft</name>
    <message>
        <source>Your earlier changes clash with what is proposed now. Edit the marked lines, or undo your changes to this file.</source>
        <translation>你之前的修改与现在的提议冲突。请编辑标出的行，或撤销你对此文件的修改。</translation>
    </message>
    <message>
        <source>Your earlier changes to this file could not be carried over.</source>
        <translation>无法保留你之前对此文件的修改。</translation>
    </message>
</context>
<context>
    <name>gatehouse::ChangesView</name>
    <message>
        <source>Turn</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>All changes</source>
        <translation>全部更改</translation>
    </message>
    <message>
        <source>Export patch…</source>
        <translation>导出补丁…</translation>
    </message>
    <message>
        <source>Rewind…</source>
        <translation>回退…</translation>
    </message>
    <message>
        <source>Revert the dropped…</source>
        <translation>还原已舍弃的部分…</translation>
    </message>
    <message>
        <source>Drop files or hunks first</source>
        <translation>请先舍弃文件或修改块</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>第 %1 轮：%2</translation>
    </message>
    <message>
        <source>This thread has changed no file so far.</source>
        <translation>此会话还没有更改任何文件。</translation>
    </message>
    <message>
        <source>This turn left the files as they were.</source>
        <translation>这一轮没有更改文件。</translation>
    </message>
    <message>
        <source>Export patch</source>
        <translation>导出补丁</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) · +%1 −%2</source>
        <translation>
            <numerusform>%n 个文件 · +%1 −%2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::CodeEditor</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>gatehouse::CommandBox</name>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>A command to run in %1</source>
        <translation>要在 %1 中运行的命令</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>打开终端</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>[Stopped]</source>
        <translation>[已停止]</translation>
    </message>
    <message>
        <source>[Exit code %1]</source>
        <translation>[退出码 %1]</translation>
    </message>
</context>
<context>
    <name>gatehouse::CommandRunner</name>
    <message>
        <source>This thread starts with its first message. Send one first.</source>
        <translation>会话从第一条消息开始。请先发送一条。</translation>
    </message>
    <message>
        <source>Rename this thread</source>
        <translation>重命名此会话</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>“%1” will be stopped if it is running, and its conversation deleted for good. The changes that it made to your files stay.</source>
        <translation>“%1”如果正在运行将被停止，其对话将被永久删除。它对文件所做的更改会保留。</translation>
    </message>
    <message>
        <source>Delete this thread?</source>
        <translation>要删除此会话吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
</context>
<context>
    <name>gatehouse::Completer</name>
    <message>
        <source>Completions</source>
        <translation>补全建议</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <translation>正在查找文件…</translation>
    </message>
    <message>
        <source>No file matches.</source>
        <translation>没有匹配的文件。</translation>
    </message>
</context>
<context>
    <name>gatehouse::Composer</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Attach files or pictures</source>
        <translation>附加文件或图片</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>Add a message. @ for files, / for commands</source>
        <translation>输入消息。@ 引用文件，/ 使用命令</translation>
    </message>
    <message>
        <source>Ask for a change. @ for files, / for commands</source>
        <translation>说说要改什么。@ 引用文件，/ 使用命令</translation>
    </message>
    <message>
        <source>Write a command after the !. To send this as a message, put a space before it.</source>
        <translation>请在 ! 后面写上命令。要把它作为消息发送，请在前面加一个空格。</translation>
    </message>
    <message>
        <source>Run privately</source>
        <translation>私下运行</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Agent: %1</source>
        <translation>智能体：%1</translation>
    </message>
</context>
<context>
    <name>gatehouse::ContextDialog</name>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>Instructions for the summary</source>
        <translation>对摘要的要求</translation>
    </message>
    <message>
        <source>What the summary must keep (optional)</source>
        <translation>摘要必须保留的内容（可选）</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>About %1 of %2 tokens are in use (%3).</source>
        <translation>已使用约 %1 token（%3），上限为 %2 token。</translation>
    </message>
    <message>
        <source>About %1 tokens are in use. The size of this model&apos;s context is not known.</source>
        <translation>已使用约 %1 token。此模型的上下文长度未知。</translation>
    </message>
    <message>
        <source>At %1 tokens, a summary replaces the older part.</source>
        <translation>达到 %1 token 时，较早的部分将由摘要取代。</translation>
    </message>
    <message>
        <source>Automatic compaction is off.</source>
        <translation>自动压缩已关闭。</translation>
    </message>
    <message>
        <source>Compacting keeps your messages, the goal, the to-do list and the transcript.</source>
        <translation>压缩会保留你的消息、目标、计划和对话记录。</translation>
    </message>
</context>
<context>
    <name>gatehouse::CostDialog</name>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Subagents</source>
        <translation>子智能体</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>Drafter</source>
        <translation>起草模型</translation>
    </message>
    <message>
        <source>Grader</source>
        <translation>评判模型</translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>This thread has used no tokens yet.</source>
        <translation>此会话还没有使用 token。</translation>
    </message>
    <message>
        <source>%1 tokens in and %2 out, at an unknown cost.</source>
        <translation>输入 %1 token，输出 %2 token，费用未知。</translation>
    </message>
    <message>
        <source>%1 tokens in and %2 out, for about %3.</source>
        <translation>输入 %1 token，输出 %2 token，费用约 %3。</translation>
    </message>
    <message>
        <source>%1 tokens in and %2 out, for %3 and an unknown sum.</source>
        <translation>输入 %1 token，输出 %2 token，费用为 %3，另有一部分金额未知。</translation>
    </message>
    <message>
        <source>No price is known for %1. You can give one under [models.providers.%2.prices] in config.toml.</source>
        <translation>%1 的价格未知。你可以在 config.toml 的 [models.providers.%2.prices] 下给出。</translation>
    </message>
    <message>
        <source>Replies that came without a count of their tokens: %1.</source>
        <translation>未附 token 用量的回复数：%1。</translation>
    </message>
    <message>
        <source>Input includes what was cached and written to the cache. Prices are your own, or else list prices in US dollars as of %1, from %2.</source>
        <translation>输入包含命中缓存和写入缓存的部分。价格优先采用你的设置，否则采用截至 %1 的美元标价，来源为 %2。</translation>
    </message>
    <message>
        <source>Tokens and cost of each model</source>
        <translation>各模型的 token 用量和费用</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>For</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>命中缓存</translation>
    </message>
    <message>
        <source>Cache writes</source>
        <translation>写入缓存</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>Tokens and cost</source>
        <translation>Token 用量和费用</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Cap for this thread, in US dollars</source>
        <translation>此会话的费用上限（美元）</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>From its next turn, and until Gatehouse closes, this thread stops once it has cost %1.</source>
        <translation>从下一轮起到 Gatehouse 关闭为止，此会话的费用达到 %1 即停止。</translation>
    </message>
    <message>
        <source>From its next turn, this thread has no cap on its cost.</source>
        <translation>从下一轮起，此会话不设费用上限。</translation>
    </message>
</context>
<context>
    <name>gatehouse::DecisionsPage</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>A rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>Secret or large, and not kept</source>
        <translation>机密或过大，未保留</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>已允许</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>All threads</source>
        <translation>所有会话</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation>所有结果</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>决定记录</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>By</source>
        <translation>决定者</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Show earlier ones</source>
        <translation>显示更早的记录</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export as JSON Lines</source>
        <translation>导出为 JSON Lines</translation>
    </message>
    <message>
        <source>No such decision has been made. Each edit, command and request is listed here once it is decided.</source>
        <translation>还没有这样的决定。每项编辑、命令和请求在决定之后都会列在这里。</translation>
    </message>
    <message>
        <source>The content of that action was not kept.</source>
        <translation>该操作的内容未保留。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n decision(s) to %1.</source>
        <translation>
            <numerusform>已将 %n 条决定写入 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>A hook</source>
        <translation>钩子</translation>
    </message>
    <message>
        <source>A call that would have had no effect</source>
        <translation>不会产生任何影响的调用</translation>
    </message>
</context>
<context>
    <name>gatehouse::DiffPane</name>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>舍弃</translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged line(s)</source>
        <translation>
            <numerusform>%n 行未更改</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::DiffTools</name>
    <message>
        <source>Comment on the marked line (C)</source>
        <translation>批注标记的行（C）</translation>
    </message>
    <message>
        <source>The text that will be written</source>
        <translation>将要写入的文本</translation>
    </message>
    <message>
        <source>Search in this file</source>
        <translation>在此文件中搜索</translation>
    </message>
    <message>
        <source>Open or close all folds</source>
        <translation>全部展开或折叠</translation>
    </message>
    <message>
        <source>Ignore white space</source>
        <translation>忽略空白字符</translation>
    </message>
    <message>
        <source>Wrap long lines</source>
        <translation>长行自动换行</translation>
    </message>
    <message>
        <source>Undo my changes to this file</source>
        <translation>撤销我对此文件的更改</translation>
    </message>
    <message>
        <source>Search and view options</source>
        <translation>搜索和视图选项</translation>
    </message>
    <message>
        <source>Comment on line %1</source>
        <translation>批注第 %1 行</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>For the agent. Leave it empty for no comment</source>
        <translation>写给智能体。留空表示不批注</translation>
    </message>
    <message>
        <source>Keep hunk</source>
        <translation>保留此块</translation>
    </message>
    <message>
        <source>Drop hunk</source>
        <translation>舍弃此块</translation>
    </message>
    <message>
        <source>Keep file</source>
        <translation>保留文件</translation>
    </message>
    <message>
        <source>Drop file</source>
        <translation>舍弃文件</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
</context>
<context>
    <name>gatehouse::DiffView</name>
    <message>
        <source>The text before the change</source>
        <translation>更改前的文本</translation>
    </message>
    <message>
        <source>The proposed text</source>
        <translation>提议的文本</translation>
    </message>
    <message>
        <source>More changes below</source>
        <translation>下方还有更改</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) below</source>
        <translation>
            <numerusform>下方还有 %n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) to read before approving</source>
        <translation>
            <numerusform>还需看完 %n 行才能批准</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::DraftCard</name>
    <message>
        <source>Review</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Changed criteria wait for your review</source>
        <translation>修改后的标准等待你审查</translation>
    </message>
    <message>
        <source>Criteria wait for your review</source>
        <translation>验收标准等待你审查</translation>
    </message>
    <message>
        <source>The earlier ones stay in force until then.</source>
        <translation>在此之前，原有标准仍然有效。</translation>
    </message>
    <message>
        <source>Nothing is graded against them until then.</source>
        <translation>在此之前，不会按它们评判。</translation>
    </message>
</context>
<context>
    <name>gatehouse::EncodingChip</name>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Read this file as</source>
        <translation>此文件的读取编码</translation>
    </message>
    <message>
        <source>Read the project&apos;s non-Unicode files as</source>
        <translation>项目中非 Unicode 文件的读取编码</translation>
    </message>
</context>
<context>
    <name>gatehouse::ExhibitView</name>
    <message>
        <source>Search in this file</source>
        <translation>在此文件中搜索</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Hunk %1 of %2 · J / K</source>
        <translation>修改块 %1/%2 · J / K</translation>
    </message>
</context>
<context>
    <name>gatehouse::ExtensionsPage</name>
    <message>
        <source>Kinds of extension</source>
        <translation>扩展类型</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation>钩子</translation>
    </message>
</context>
<context>
    <name>gatehouse::FileBrowser</name>
    <message>
        <source>There are more. Use the filter.</source>
        <translation>还有更多，请使用筛选。</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>There are more. Type more of the name.</source>
        <translation>还有更多，请输入更完整的名称。</translation>
    </message>
    <message>
        <source>No file that is not ignored matches.</source>
        <translation>未被忽略的文件中没有匹配项。</translation>
    </message>
    <message>
        <source>Filter the files</source>
        <translation>筛选文件</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Matching files</source>
        <translation>匹配的文件</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Not available</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>Download…</source>
        <translation>下载…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>%1 and all that it holds will be deleted for good.</source>
        <translation>%1 及其中的全部内容将被永久删除。</translation>
    </message>
    <message>
        <source>%1 will be deleted for good.</source>
        <translation>%1 将被永久删除。</translation>
    </message>
    <message>
        <source>Delete?</source>
        <translation>要删除吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>gatehouse::FileListModel</name>
    <message>
        <source>In part</source>
        <translation>部分保留</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>已重命名</translation>
    </message>
</context>
<context>
    <name>gatehouse::FileTree</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>gatehouse::FileTreeModel</name>
    <message>
        <source>Modified</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Unsaved</source>
        <translation>未保存</translation>
    </message>
</context>
<context>
    <name>gatehouse::FileViewer</name>
    <message>
        <source>The file on this computer is the same.</source>
        <translation>本机上的文件与此相同。</translation>
    </message>
    <message>
        <source>This computer → sandbox</source>
        <translation>本机 → 沙箱</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Diff with local</source>
        <translation>与本机比较</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Choose a file to read or edit it.</source>
        <translation>选择一个文件来查看或编辑。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>This is a link to %1.</source>
        <translation>这是指向 %1 的链接。</translation>
    </message>
    <message>
        <source>This file is no longer there.</source>
        <translation>此文件已不存在。</translation>
    </message>
    <message>
        <source>At %1, this file is too large to show.</source>
        <translation>此文件有 %1，过大而无法显示。</translation>
    </message>
    <message>
        <source>This is a binary file of %1, with no text to show.</source>
        <translation>这是 %1 的二进制文件，没有可显示的文本。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>%1 has changed since you opened it, so it was not saved. Your edits are kept.</source>
        <translation>%1 在你打开之后发生了变化，因此未保存。你的编辑仍然保留。</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>%1 Your edits are kept.</source>
        <translation>%1你的编辑仍然保留。</translation>
    </message>
    <message>
        <source>Replace the changed file?</source>
        <translation>要替换已变化的文件吗？</translation>
    </message>
    <message>
        <source>from the file as it is now to your version</source>
        <translation>从文件的当前内容到你的版本</translation>
    </message>
    <message>
        <source>What you typed in %1 since it was last saved will be lost.</source>
        <translation>上次保存后你在 %1 中输入的内容将会丢失。</translation>
    </message>
    <message>
        <source>Discard your edits?</source>
        <translation>要放弃你的编辑吗？</translation>
    </message>
</context>
<context>
    <name>gatehouse::FilesTab</name>
    <message>
        <source>Named agent</source>
        <translation>具名智能体</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>信任</translation>
    </message>
    <message>
        <source>Open in an editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>The file&apos;s text</source>
        <translation>文件内容</translation>
    </message>
    <message numerus="yes">
        <source>“gatehouse doctor” names %n more.</source>
        <translation>
            <numerusform>另有 %n 项，可用“gatehouse doctor”查看。</numerusform>
        </translation>
    </message>
    <message>
        <source>Withdraw trust</source>
        <translation>撤销信任</translation>
    </message>
    <message>
        <source>No program opens %1. Choose an editor in the settings.</source>
        <translation>没有程序可以打开 %1。请在设置中选择编辑器。</translation>
    </message>
</context>
<context>
    <name>gatehouse::FindBar</name>
    <message>
        <source>Previous match (Shift+Enter)</source>
        <translation>上一个匹配项（Shift+Enter）</translation>
    </message>
    <message>
        <source>Next match (Enter)</source>
        <translation>下一个匹配项（Enter）</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>关闭（Esc）</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>gatehouse::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>gatehouse::GoalPanel</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Hide the goal panel</source>
        <translation>隐藏目标面板</translation>
    </message>
    <message>
        <source>Import, export and more</source>
        <translation>导入、导出及更多</translation>
    </message>
    <message>
        <source>Edit the objective…</source>
        <translation>编辑目标描述…</translation>
    </message>
    <message>
        <source>Import criteria…</source>
        <translation>导入标准…</translation>
    </message>
    <message>
        <source>Export criteria…</source>
        <translation>导出标准…</translation>
    </message>
    <message>
        <source>Export criteria</source>
        <translation>导出标准</translation>
    </message>
    <message>
        <source>Import criteria</source>
        <translation>导入标准</translation>
    </message>
    <message>
        <source>Edit the objective</source>
        <translation>编辑目标描述</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>gatehouse::Header</name>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>This computer · %1</source>
        <translation>本机 · %1</translation>
    </message>
    <message>
        <source>Edits and commands take place in %1.</source>
        <translation>编辑和命令在 %1 中进行。</translation>
    </message>
    <message>
        <source>Sandbox %1 · %2</source>
        <translation>沙箱 %1 · %2</translation>
    </message>
    <message>
        <source>Edits and commands take place in %1 of the sandbox.</source>
        <translation>编辑和命令在沙箱的 %1 中进行。</translation>
    </message>
</context>
<context>
    <name>gatehouse::HelpDialog</name>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>换行</translation>
    </message>
    <message>
        <source>Stop the agent</source>
        <translation>停止智能体</translation>
    </message>
    <message>
        <source>Earlier messages</source>
        <translation>较早的消息</translation>
    </message>
    <message>
        <source>Attach a file</source>
        <translation>附加文件</translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation>运行命令</translation>
    </message>
    <message>
        <source>Reviewing</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation>稍后决定</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Gatehouse %1</source>
        <translation>Gatehouse %1</translation>
    </message>
    <message>
        <source>Writing a message</source>
        <translation>编写消息</translation>
    </message>
    <message>
        <source>Run a shell command</source>
        <translation>运行 shell 命令</translation>
    </message>
</context>
<context>
    <name>gatehouse::HistoryActions</name>
    <message>
        <source>This thread starts with its first message. Send one first.</source>
        <translation>会话从第一条消息开始。请先发送一条。</translation>
    </message>
    <message>
        <source>The thread is still at work. Stop it first.</source>
        <translation>会话仍在工作。请先停止它。</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Go back to before which message?</source>
        <translation>要回退到哪条消息之前？</translation>
    </message>
</context>
<context>
    <name>gatehouse::HookFileCard</name>
    <message>
        <source>A guard cannot run, so you are asked about its calls in every mode.</source>
        <translation>有一个负责把关的钩子无法运行，因此在任何模式下，它所把关的调用都会先询问你。</translation>
    </message>
    <message>
        <source>Trust is also bound to %1.</source>
        <translation>信任范围还包括 %1。</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>审查…</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation>钩子</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>Withdraw trust</source>
        <translation>撤销信任</translation>
    </message>
</context>
<context>
    <name>gatehouse::HooksTab</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>No hook has run in this project.</source>
        <translation>此项目中还没有运行过钩子。</translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation>最近运行记录</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation>钩子</translation>
    </message>
    <message>
        <source>A hook is a command of yours that runs at set moments, such as before a tool. Put hooks in .gatehouse/hooks.json in the project, or in %1.</source>
        <translation>钩子是你自己的命令，会在特定时机（如调用工具之前）运行。请把钩子写在项目的 .gatehouse/hooks.json 或 %1 中。</translation>
    </message>
</context>
<context>
    <name>gatehouse::ItemDraft</name>
    <message>
        <source>Previewing…</source>
        <translation>正在预览…</translation>
    </message>
    <message numerus="yes">
        <source>Previewed: changes %n file(s)</source>
        <translation>
            <numerusform>已预览：更改 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 hunks kept</source>
        <translation>保留 %1/%2 个修改块</translation>
    </message>
    <message>
        <source>Edited by you</source>
        <translation>你已编辑</translation>
    </message>
    <message>
        <source>A command or a subagent comes before this one, and the preview ran without what that will do.</source>
        <translation>此前还有命令或子智能体要运行，预览没有计入它们的影响。</translation>
    </message>
    <message>
        <source>Some of these paths are protected, as they can run commands later or change how the agent behaves: %1</source>
        <translation>其中部分路径受保护，因为它们日后可能运行命令或改变智能体的行为：%1</translation>
    </message>
    <message>
        <source>The preview is void, because a decision before it has changed. Preview the command again.</source>
        <translation>之前的某项决定已更改，预览随之失效。请重新预览命令。</translation>
    </message>
    <message>
        <source>Previewed: changes no file</source>
        <translation>已预览：不更改任何文件</translation>
    </message>
</context>
<context>
    <name>gatehouse::ItemPage</name>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Contain</source>
        <translation>受限运行</translation>
    </message>
    <message>
        <source>A preview has no network, sees nothing outside the project and finds secret files empty. So it cannot show network calls or effects elsewhere, and a real run can differ.</source>
        <translation>预览不能联网，看不到项目之外的内容，读到的机密文件也是空的。因此它无法显示网络调用或对别处的影响，实际运行的结果可能不同。</translation>
    </message>
    <message>
        <source>The preview&apos;s output</source>
        <translation>预览的输出</translation>
    </message>
    <message>
        <source>Part of the preview</source>
        <translation>预览的组成部分</translation>
    </message>
    <message>
        <source>The real run gets no network, and can write only in the project.</source>
        <translation>实际运行时不能联网，且只能写入项目。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Previewing…</source>
        <translation>正在预览…</translation>
    </message>
    <message>
        <source>Preview again</source>
        <translation>重新预览</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>See what it would change, on a copy.</source>
        <translation>在副本上看看它会更改什么。</translation>
    </message>
    <message>
        <source>Exit code %1. Nothing written yet.</source>
        <translation>退出码 %1。尚未写入任何内容。</translation>
    </message>
    <message>
        <source>Timed out. Nothing written yet.</source>
        <translation>已超时。尚未写入任何内容。</translation>
    </message>
</context>
<context>
    <name>gatehouse::KeyList</name>
    <message>
        <source>Remove the key of %1</source>
        <translation>移除 %1 的密钥</translation>
    </message>
    <message>
        <source>Remove the key of %1?</source>
        <translation>要移除 %1 的密钥吗？</translation>
    </message>
    <message>
        <source>Its models stop working until you give another.</source>
        <translation>在你提供新密钥之前，其模型将无法使用。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>gatehouse::LlamaForm</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>A GGUF file, or owner/model on Hugging Face</source>
        <translation>GGUF 文件，或 Hugging Face 上的 owner/model</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Start and save</source>
        <translation>启动并保存</translation>
    </message>
    <message>
        <source>Choose a GGUF file</source>
        <translation>选择 GGUF 文件</translation>
    </message>
    <message>
        <source>Gatehouse starts your llama-server when this model is needed, for this computer only, and ends it when you quit. Given a name, llama-server first downloads the model. It must be one that can call tools.</source>
        <translation>需要此模型时，Gatehouse 会启动你的 llama-server（仅供本机访问），并在你退出时结束它。如果给的是名称，llama-server 会先下载模型。模型必须支持工具调用。</translation>
    </message>
    <message>
        <source>Starting llama-server… %1 s</source>
        <translation>正在启动 llama-server… %1 秒</translation>
    </message>
    <message>
        <source>Downloading the model… %1 so far</source>
        <translation>正在下载模型… 已下载 %1</translation>
    </message>
    <message>
        <source>Loading the model… %1 s</source>
        <translation>正在加载模型… %1 秒</translation>
    </message>
    <message>
        <source>The model is loaded. Sending it a short request…</source>
        <translation>模型已加载。正在发送一个简短的请求…</translation>
    </message>
</context>
<context>
    <name>gatehouse::MainWindow</name>
    <message>
        <source>No keychain took the key, so it is saved in %1, which only you can read.</source>
        <translation>没有可用的密钥环，因此密钥保存在只有你能读取的 %1 中。</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
</context>
<context>
    <name>gatehouse::McpTab</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>The project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>The editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>命令或地址</translation>
    </message>
    <message>
        <source>Trust…</source>
        <translation>信任…</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>重新连接</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Open file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>About the server</source>
        <translation>关于此服务器</translation>
    </message>
    <message>
        <source>The server has logged nothing.</source>
        <translation>服务器还没有日志。</translation>
    </message>
    <message>
        <source>This window was started with --no-mcp.</source>
        <translation>此窗口是用 --no-mcp 启动的。</translation>
    </message>
    <message>
        <source>No MCP server could be read.</source>
        <translation>未能读取任何 MCP 服务器。</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>An MCP server gives the agent more tools. Add yours to %1, or to the project&apos;s .mcp.json.</source>
        <translation>MCP 服务器为智能体提供更多工具。请把你的服务器添加到 %1 或项目的 .mcp.json 中。</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>添加服务器</translation>
    </message>
    <message>
        <source>The server wants you to sign in.</source>
        <translation>服务器要求你登录。</translation>
    </message>
    <message>
        <source>Withdraw trust</source>
        <translation>撤销信任</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>No program opens %1. Choose an editor in the settings.</source>
        <translation>没有程序可以打开 %1。请在设置中选择编辑器。</translation>
    </message>
    <message>
        <source>Asking %1 where to sign in…</source>
        <translation>正在向 %1 查询登录地址…</translation>
    </message>
    <message>
        <source>Finish signing in with your browser.</source>
        <translation>请在浏览器中完成登录。</translation>
    </message>
    <message>
        <source>No browser could be opened. Open the address in one.</source>
        <translation>无法打开浏览器。请自行在浏览器中打开该地址。</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>复制地址</translation>
    </message>
</context>
<context>
    <name>gatehouse::McpToolsPane</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Its claim</source>
        <translation>服务器声明</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>What the server says about the tool</source>
        <translation>服务器对此工具的说明</translation>
    </message>
    <message>
        <source>Trust this tool</source>
        <translation>信任此工具</translation>
    </message>
    <message>
        <source>In this project its calls then run unasked, until its definition changes.</source>
        <translation>此后在此项目中调用它无需询问，直到其定义改变。</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未采用</translation>
    </message>
    <message>
        <source>Only reads</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Review its calls again</source>
        <translation>恢复审查其调用</translation>
    </message>
</context>
<context>
    <name>gatehouse::ModeControl</name>
    <message>
        <source>Approval modes</source>
        <translation>审批模式</translation>
    </message>
    <message>
        <source>Manual: you review each action</source>
        <translation>手动：由你逐项审查</translation>
    </message>
    <message>
        <source>Auto: not in a sandbox</source>
        <translation>自动：沙箱中不可用</translation>
    </message>
    <message>
        <source>Auto: a classifier reviews</source>
        <translation>自动：由分类器审查</translation>
    </message>
    <message>
        <source>YOLO: nobody reviews…</source>
        <translation>YOLO：无人审查…</translation>
    </message>
    <message>
        <source>Choose Auto&apos;s classifier…</source>
        <translation>选择自动模式的分类器…</translation>
    </message>
    <message>
        <source>Approval mode: %1</source>
        <translation>审批模式：%1</translation>
    </message>
    <message>
        <source>Auto is not available in a sandbox.</source>
        <translation>沙箱中不能使用自动模式。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>gatehouse::ModeSwitcher</name>
    <message>
        <source>Auto is not available in a sandbox, so this thread is in Manual.</source>
        <translation>沙箱中不能使用自动模式，因此此会话处于手动模式。</translation>
    </message>
    <message>
        <source>The mode has not changed. %1</source>
        <translation>模式未更改。%1</translation>
    </message>
    <message>
        <source>Write /auto, /auto model, /auto model PROVIDER:MODEL or /auto model clear.</source>
        <translation>请写 /auto、/auto model、/auto model PROVIDER:MODEL 或 /auto model clear。</translation>
    </message>
</context>
<context>
    <name>gatehouse::ModelForm</name>
    <message>
        <source>List models</source>
        <translation>列出模型</translation>
    </message>
    <message>
        <source>List the models, or type a name</source>
        <translation>列出模型，或输入名称</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>提供方</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation>仅在服务器要求时填写</translation>
    </message>
    <message>
        <source>Paste your key</source>
        <translation>粘贴你的密钥</translation>
    </message>
    <message>
        <source>Paste a key from %1</source>
        <translation>粘贴来自 %1 的密钥</translation>
    </message>
    <message>
        <source>Key in %1</source>
        <translation>密钥在 %1 中</translation>
    </message>
    <message>
        <source>Key in the keychain</source>
        <translation>密钥在密钥环中</translation>
    </message>
    <message>
        <source>Key in a private file</source>
        <translation>密钥在私有文件中</translation>
    </message>
    <message>
        <source>The name of your deployment</source>
        <translation>你的部署名称</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>例如 %1</translation>
    </message>
</context>
<context>
    <name>gatehouse::ModelPicker</name>
    <message>
        <source>Search models, or type provider:model</source>
        <translation>搜索模型，或输入 provider:model</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Asking your providers for their models…</source>
        <translation>正在向各提供方查询模型…</translation>
    </message>
    <message>
        <source>No list came from %1. The setup page shows why.</source>
        <translation>%1 没有返回列表。可在模型配置页查看原因。</translation>
    </message>
</context>
<context>
    <name>gatehouse::NetworkField</name>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>开放</translation>
    </message>
    <message>
        <source>Only these hosts</source>
        <translation>仅限这些主机</translation>
    </message>
    <message>
        <source>Allowed hosts</source>
        <translation>允许的主机</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Name the hosts that the sandbox may reach.</source>
        <translation>请指定沙箱可以访问的主机。</translation>
    </message>
</context>
<context>
    <name>gatehouse::NetworkPane</name>
    <message>
        <source>Allowing %1</source>
        <translation>正在允许 %1</translation>
    </message>
    <message>
        <source>%1 is allowed from now on.</source>
        <translation>从现在起允许 %1。</translation>
    </message>
    <message>
        <source>Refused hosts</source>
        <translation>被拒绝的主机</translation>
    </message>
    <message>
        <source>Refused host</source>
        <translation>被拒绝的主机</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最近一次</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Allow the refused host</source>
        <translation>允许被拒绝的主机</translation>
    </message>
    <message>
        <source>%1 (a private address, which cannot be allowed)</source>
        <translation>%1（私有地址，不能允许）</translation>
    </message>
    <message>
        <source>Changing the network</source>
        <translation>正在更改网络</translation>
    </message>
    <message>
        <source>Network: %1.</source>
        <translation>网络：%1。</translation>
    </message>
</context>
<context>
    <name>gatehouse::NewSandboxDialog</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>还有 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) to upload, %1:</source>
        <translation>
            <numerusform>将上传 %n 个文件，共 %1：</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out:</source>
        <translation>已略过：</translation>
    </message>
    <message>
        <source>New sandbox</source>
        <translation>新建沙箱</translation>
    </message>
    <message>
        <source>Attach to %1</source>
        <translation>连接到 %1</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Setup script</source>
        <translation>初始化脚本</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Upload the project</source>
        <translation>上传项目</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>What is uploaded</source>
        <translation>上传的内容</translation>
    </message>
    <message>
        <source>Choose a setup script</source>
        <translation>选择初始化脚本</translation>
    </message>
    <message>
        <source>Looking at %1…</source>
        <translation>正在查看 %1…</translation>
    </message>
    <message>
        <source>Nothing is uploaded.</source>
        <translation>不上传任何内容。</translation>
    </message>
    <message>
        <source>Stopping, and deleting what was made</source>
        <translation>正在停止，并删除已创建的内容</translation>
    </message>
</context>
<context>
    <name>gatehouse::Notices</name>
    <message>
        <source>Run &quot;gatehouse config&quot; for the other warnings.</source>
        <translation>运行“gatehouse config”可查看其他警告。</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>gatehouse::NotificationSender</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>gatehouse::Picker</name>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
</context>
<context>
    <name>gatehouse::PictureView</name>
    <message>
        <source>A picture of %1 × %2 pixels</source>
        <translation>%1 × %2 像素的图片</translation>
    </message>
</context>
<context>
    <name>gatehouse::Preferences</name>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>There is no theme &quot;%1&quot;. Use system, light or dark.</source>
        <translation>没有“%1”这个主题。请使用 system、light 或 dark。</translation>
    </message>
</context>
<context>
    <name>gatehouse::Project</name>
    <message>
        <source>%1 is a file. Open the folder that holds it.</source>
        <translation>%1 是文件。请打开它所在的文件夹。</translation>
    </message>
    <message>
        <source>There is no folder %1. It may have been moved.</source>
        <translation>文件夹 %1 不存在，可能已被移动。</translation>
    </message>
    <message>
        <source>You may not read %1. Check its permissions.</source>
        <translation>你无权读取 %1。请检查其权限。</translation>
    </message>
</context>
<context>
    <name>gatehouse::ProjectChooser</name>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>You see what will happen before it happens.</source>
        <translation>每一步，先过目，再执行。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
</context>
<context>
    <name>gatehouse::PromptEditor</name>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
</context>
<context>
    <name>gatehouse::ProvidersDialog</name>
    <message>
        <source>Sandbox providers</source>
        <translation>沙箱提供方</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>移除凭据</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>提供方</translation>
    </message>
    <message>
        <source>Trying it out…</source>
        <translation>正在试用…</translation>
    </message>
    <message>
        <source>Save and test</source>
        <translation>保存并测试</translation>
    </message>
    <message numerus="yes">
        <source>It answers, and has %n sandbox(es) of Gatehouse&apos;s.</source>
        <translation>
            <numerusform>连接正常，其中有 %n 个 Gatehouse 的沙箱。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::ReviewDialog</name>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>The agent&apos;s words hold invisible characters.</source>
        <translation>智能体的话中含有不可见字符。</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Backspace</source>
        <translation>Ctrl+Shift+Backspace</translation>
    </message>
    <message>
        <source>Write the approved</source>
        <translation>写入已批准的</translation>
    </message>
    <message>
        <source>The rest stays unreviewed</source>
        <translation>其余的保持未审查</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>始终允许</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Run for real</source>
        <translation>实际运行</translation>
    </message>
    <message>
        <source>Approve all</source>
        <translation>全部批准</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Enter, once every action has been shown</source>
        <translation>看过所有操作后可按 Ctrl+Shift+Enter</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Ctrl+Enter, once the change or the whole command has been shown</source>
        <translation>看过更改或完整命令后可按 Ctrl+Enter</translation>
    </message>
    <message numerus="yes">
        <source>%n protected file(s) changed</source>
        <translation>
            <numerusform>%n 个受保护的文件已被更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %n action(s)</source>
        <translation>
            <numerusform>审查 %n 项操作</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %n action(s) of %1</source>
        <translation>
            <numerusform>审查 %1 的 %n 项操作</numerusform>
        </translation>
    </message>
    <message>
        <source>Note for the agent</source>
        <translation>给智能体的备注</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>Restore file</source>
        <translation>恢复文件</translation>
    </message>
    <message>
        <source>Keep change</source>
        <translation>保留更改</translation>
    </message>
    <message>
        <source>Next file (%1 left)</source>
        <translation>下一个文件（还剩 %1 个）</translation>
    </message>
    <message numerus="yes">
        <source>Apply %n file(s)</source>
        <translation>
            <numerusform>应用 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Send the output only</source>
        <translation>只发送输出</translation>
    </message>
    <message numerus="yes">
        <source>Approve %n hunk(s) and go on</source>
        <translation>
            <numerusform>批准 %n 个修改块并继续</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Approve %n hunk(s)</source>
        <translation>
            <numerusform>批准 %n 个修改块</numerusform>
        </translation>
    </message>
    <message>
        <source>Approve and go on</source>
        <translation>批准并继续</translation>
    </message>
    <message>
        <source>Keep the rest</source>
        <translation>保留其余</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>全部保留</translation>
    </message>
    <message>
        <source>Approve the rest</source>
        <translation>批准其余</translation>
    </message>
    <message>
        <source>Note for the agent (optional)</source>
        <translation>给智能体的备注（可选）</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R sets the preview aside, and runs the command on the project</source>
        <translation>Ctrl+Shift+R 放弃预览，直接在项目上运行该命令</translation>
    </message>
</context>
<context>
    <name>gatehouse::ReviewPresenter</name>
    <message>
        <source>in the sandbox %1</source>
        <translation>在沙箱 %1 中</translation>
    </message>
    <message>
        <source>on this computer, with your permissions</source>
        <translation>在本机，以你的权限运行</translation>
    </message>
</context>
<context>
    <name>gatehouse::RewindDialog</name>
    <message>
        <source>Files and conversation</source>
        <translation>文件和对话</translation>
    </message>
    <message>
        <source>Files only</source>
        <translation>仅文件</translation>
    </message>
    <message>
        <source>Conversation only</source>
        <translation>仅对话</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>Revert these changes</source>
        <translation>还原这些更改</translation>
    </message>
    <message>
        <source>Undo the rewind</source>
        <translation>撤销回退</translation>
    </message>
    <message>
        <source>Rewind to before “%1”</source>
        <translation>回退到“%1”之前</translation>
    </message>
    <message>
        <source>From the files as they are now to what they will be. Your own edits stay, and this can be undone.</source>
        <translation>下面是文件从现状到回退后的差异。你自己的编辑会保留，此操作可以撤销。</translation>
    </message>
    <message>
        <source>What to rewind</source>
        <translation>回退的内容</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>You have since edited the same lines of these, so they are left alone. Keeping one here loses your edit: %1</source>
        <translation>你后来编辑过以下文件的相同行，因此它们保持原样。在此选择保留会丢失你的编辑：%1</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>The files stay as they are. The later messages leave the conversation.</source>
        <translation>文件保持原样。之后的消息将从对话中移除。</translation>
    </message>
</context>
<context>
    <name>gatehouse::RuleEditor</name>
    <message>
        <source>On this computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>In sandboxes</source>
        <translation>沙箱中</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任何位置</translation>
    </message>
    <message>
        <source>New rule</source>
        <translation>新建规则</translation>
    </message>
    <message>
        <source>Edit the rule</source>
        <translation>编辑规则</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决定</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>适用对象</translation>
    </message>
    <message>
        <source>Commands that start with</source>
        <translation>以此开头的命令</translation>
    </message>
    <message>
        <source>Exactly this command</source>
        <translation>完全一致的命令</translation>
    </message>
    <message>
        <source>Edits of ordinary source files</source>
        <translation>对普通源文件的编辑</translation>
    </message>
    <message>
        <source>Changes to files that match</source>
        <translation>对匹配文件的更改</translation>
    </message>
    <message>
        <source>Requests to a host</source>
        <translation>发往某主机的请求</translation>
    </message>
    <message>
        <source>All in a closed sandbox</source>
        <translation>封闭沙箱中的一切</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>匹配模式</translation>
    </message>
    <message>
        <source>Holds for</source>
        <translation>生效范围</translation>
    </message>
    <message>
        <source>Every project</source>
        <translation>所有项目</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Its thread</source>
        <translation>所属会话</translation>
    </message>
    <message>
        <source>Calls of an MCP tool</source>
        <translation>MCP 工具的调用</translation>
    </message>
</context>
<context>
    <name>gatehouse::RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决定</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>适用对象</translation>
    </message>
    <message>
        <source>Holds for</source>
        <translation>生效范围</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>New rule</source>
        <translation>新建规则</translation>
    </message>
    <message>
        <source>Deny rules come first, and hold in every mode and in headless runs. No rule allows a secret file or a protected path. A rule about files judges the file tools, not commands.</source>
        <translation>禁止规则优先，在所有模式和无界面运行中都有效。规则不能放行机密文件或受保护的路径。文件规则只约束文件工具，不约束命令。</translation>
    </message>
    <message>
        <source>Every project</source>
        <translation>所有项目</translation>
    </message>
    <message>
        <source>The thread “%1”</source>
        <translation>会话“%1”</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>There are no rules yet. “Always allow” in a review saves one, and you can deny things here.</source>
        <translation>还没有规则。审查时选择“始终允许”即可保存，也可在此添加禁止规则。</translation>
    </message>
    <message>
        <source>Remove this deny rule?</source>
        <translation>要移除这条禁止规则吗？</translation>
    </message>
    <message>
        <source>It will no longer stop %1.</source>
        <translation>它将不再阻止%1。</translation>
    </message>
</context>
<context>
    <name>gatehouse::SandboxForm</name>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>提供方</translation>
    </message>
    <message>
        <source>Image or host</source>
        <translation>镜像或主机</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>存活时间</translation>
    </message>
    <message>
        <source>Toolchains</source>
        <translation>工具链</translation>
    </message>
    <message>
        <source>Add a toolchain folder</source>
        <translation>添加工具链文件夹</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU 数</translation>
    </message>
    <message>
        <source>Memory, MiB</source>
        <translation>内存（MiB）</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程数</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>资源上限</translation>
    </message>
    <message>
        <source>Trying it out…</source>
        <translation>正在试用…</translation>
    </message>
    <message>
        <source>It cannot be used now.</source>
        <translation>目前无法使用。</translation>
    </message>
    <message>
        <source>The %1 profile needs a closed network.</source>
        <translation>“%1”预设需要封闭的网络。</translation>
    </message>
    <message>
        <source>Not available</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>None. A new name makes one</source>
        <translation>无。输入新名称即可创建</translation>
    </message>
    <message>
        <source>Folders to show read-only</source>
        <translation>以只读方式提供的文件夹</translation>
    </message>
    <message>
        <source>%1, or type 30m, 2h or 7d</source>
        <translation>%1，或输入 30m、2h、7d</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
</context>
<context>
    <name>gatehouse::SandboxHub</name>
    <message>
        <source>The sandbox is gone. Your unsaved edits, and any patch of its work, are in %1</source>
        <translation>沙箱已不存在。你未保存的编辑及其工作的补丁（如有）位于 %1</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>要删除 %1 吗？</translation>
    </message>
    <message>
        <source>Its unreviewed changes are saved as a patch first. All else in it is lost.</source>
        <translation>其中未审查的更改会先保存为补丁，其余内容将全部丢失。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Forget %1?</source>
        <translation>要移除 %1 的记录吗？</translation>
    </message>
    <message>
        <source>It was made elsewhere, so it is only taken off this list.</source>
        <translation>它是在别处创建的，因此只会从此列表中移除。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>移除记录</translation>
    </message>
    <message>
        <source>Delete it without a patch?</source>
        <translation>不保存补丁就删除吗？</translation>
    </message>
    <message>
        <source>Delete anyway</source>
        <translation>仍然删除</translation>
    </message>
    <message>
        <source>Take it off the list?</source>
        <translation>要从列表中移除吗？</translation>
    </message>
    <message>
        <source>It may go on running.</source>
        <translation>它可能会继续运行。</translation>
    </message>
</context>
<context>
    <name>gatehouse::SandboxSession</name>
    <message numerus="yes">
        <source>Copied %n file(s).</source>
        <translation>
            <numerusform>已复制 %n 个文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n more.</source>
        <translation>
            <numerusform>另有 %n 个已略过。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought back %n change(s).</source>
        <translation>
            <numerusform>已取回 %n 项更改。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Check the %n file(s) with a conflict.</source>
        <translation>
            <numerusform>请检查有冲突的 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Review changes</source>
        <translation>审查更改</translation>
    </message>
    <message numerus="yes">
        <source>Review %n change(s)</source>
        <translation>
            <numerusform>审查 %n 项更改</numerusform>
        </translation>
    </message>
    <message>
        <source>Wait for this to end, or cancel it: %1</source>
        <translation>请等待此操作结束，或取消它：%1</translation>
    </message>
    <message>
        <source>The sandbox has no changes that the project lacks.</source>
        <translation>沙箱中没有项目所缺少的更改。</translation>
    </message>
    <message>
        <source>Comparing with the upload</source>
        <translation>正在与上传时的内容比较</translation>
    </message>
    <message>
        <source>Changes from the sandbox %1</source>
        <translation>来自沙箱 %1 的更改</translation>
    </message>
    <message>
        <source>Only what you approve is written to %1</source>
        <translation>只有你批准的内容才会写入 %1</translation>
    </message>
    <message>
        <source>Writing the approved changes</source>
        <translation>正在写入已批准的更改</translation>
    </message>
    <message>
        <source>Files of the same name will be replaced.</source>
        <translation>同名文件将被替换。</translation>
    </message>
    <message>
        <source>Replace?</source>
        <translation>要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Uploading</source>
        <translation>正在上传</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
    <message>
        <source>%1 has arrived. Drag it again to drop it.</source>
        <translation>%1 已下载完毕。请再拖动一次来放置它。</translation>
    </message>
</context>
<context>
    <name>gatehouse::SandboxView</name>
    <message>
        <source>Setup log</source>
        <translation>初始化日志</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Parts of the sandbox</source>
        <translation>沙箱的各个部分</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation>运行命令</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Thread, snapshot, extend or delete</source>
        <translation>会话、快照、延期或删除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Nothing was uploaded or set up.</source>
        <translation>没有上传或初始化任何内容。</translation>
    </message>
    <message>
        <source>Upload to %1</source>
        <translation>上传到 %1</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Upload…</source>
        <translation>上传…</translation>
    </message>
    <message>
        <source>Download…</source>
        <translation>下载…</translation>
    </message>
    <message>
        <source>Start a thread in it</source>
        <translation>在其中新建会话</translation>
    </message>
    <message>
        <source>Snapshot…</source>
        <translation>创建快照…</translation>
    </message>
    <message>
        <source>Extend…</source>
        <translation>延期…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Download %1 into</source>
        <translation>将 %1 下载到</translation>
    </message>
    <message>
        <source>Name the snapshot</source>
        <translation>为快照命名</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>A new sandbox can now start from %1.</source>
        <translation>现在可以从 %1 启动新沙箱了。</translation>
    </message>
    <message>
        <source>Taking the snapshot</source>
        <translation>正在创建快照</translation>
    </message>
    <message>
        <source>It expires %1. Make that</source>
        <translation>当前到期：%1。改为</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>延期</translation>
    </message>
    <message>
        <source>Extending</source>
        <translation>正在延期</translation>
    </message>
    <message>
        <source>It lasts until %1.</source>
        <translation>它将保留到 %1。</translation>
    </message>
</context>
<context>
    <name>gatehouse::SandboxesPage</name>
    <message>
        <source>Sandboxes</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>提供方</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>到期</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>提供方</translation>
    </message>
    <message>
        <source>Attach by ID</source>
        <translation>按 ID 连接</translation>
    </message>
    <message>
        <source>New sandbox</source>
        <translation>新建沙箱</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>正在删除</translation>
    </message>
    <message>
        <source>Asking…</source>
        <translation>正在查询…</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>无法连接</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>已不存在</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Left running</source>
        <translation>遗留运行</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>启动中</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>One in %1</source>
        <translation>%1 中的一个会话</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Its provider no longer runs it.</source>
        <translation>其提供方已不再运行它。</translation>
    </message>
    <message>
        <source>It was left half made or half deleted.</source>
        <translation>它创建或删除到一半就中断了。</translation>
    </message>
    <message>
        <source>It is being made ready.</source>
        <translation>它正在准备中。</translation>
    </message>
    <message>
        <source>Delete now</source>
        <translation>立即删除</translation>
    </message>
    <message>
        <source>In a sandbox, the agent works on a copy of the project, and you review what comes back.</source>
        <translation>在沙箱中，智能体在项目的副本上工作，取回的内容由你审查。</translation>
    </message>
</context>
<context>
    <name>gatehouse::SettingField</name>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>The variable %1 sets this.</source>
        <translation>此项由变量 %1 决定。</translation>
    </message>
    <message>
        <source>An entry has a comma, so change this list in config.toml.</source>
        <translation>有一项含有逗号，请在 config.toml 中修改此列表。</translation>
    </message>
</context>
<context>
    <name>gatehouse::SettingsPage</name>
    <message>
        <source>These are saved in %1, which has more. Your comments there are kept.</source>
        <translation>这些设置保存在 %1 中，那里还有更多设置项。你写的注释会保留。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>gatehouse::SetupPage</name>
    <message>
        <source>Found on this computer</source>
        <translation>在本机找到</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>Test and save</source>
        <translation>测试并保存</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>配置模型</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Use a model on this computer or a hosted service. Your messages, and the files that the agent reads, go only to the one that you choose.</source>
        <translation>可以使用本机的模型，也可以使用云端服务。你的消息和智能体读取的文件只会发给你选择的那一个。</translation>
    </message>
    <message>
        <source>Service or server</source>
        <translation>服务或服务器</translation>
    </message>
    <message>
        <source>Start llama-server</source>
        <translation>启动 llama-server</translation>
    </message>
    <message>
        <source>Where the model runs</source>
        <translation>模型的运行位置</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n 个模型</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for running servers and for keys…</source>
        <translation>正在查找运行中的服务器和密钥…</translation>
    </message>
    <message>
        <source>No running server and no key. Start a server such as Ollama, or enter a key or an address below.</source>
        <translation>没有找到运行中的服务器或密钥。请启动 Ollama 等服务器，或在下方输入密钥或地址。</translation>
    </message>
    <message>
        <source>Asking for the list of models…</source>
        <translation>正在获取模型列表…</translation>
    </message>
    <message>
        <source>The server answers but lists no model. Load one there, or type its name.</source>
        <translation>服务器有响应，但没有列出模型。请在服务器上加载一个，或输入模型名称。</translation>
    </message>
    <message numerus="yes">
        <source>Found %n model(s). Choose one that can call tools.</source>
        <translation>
            <numerusform>找到 %n 个模型。请选择支持工具调用的模型。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sending %1 a short request. A local model may have to load first…</source>
        <translation>正在向 %1 发送一个简短的请求。本地模型可能需要先加载…</translation>
    </message>
    <message>
        <source>It answers. Saving…</source>
        <translation>响应正常。正在保存…</translation>
    </message>
</context>
<context>
    <name>gatehouse::SetupReview</name>
    <message>
        <source>Setup script</source>
        <translation>初始化脚本</translation>
    </message>
    <message>
        <source>There is no setup script.</source>
        <translation>没有初始化脚本。</translation>
    </message>
    <message>
        <source>Send %1, which looks secret</source>
        <translation>发送疑似机密的 %1</translation>
    </message>
    <message>
        <source>The network is open while this runs, and limited afterwards.</source>
        <translation>脚本运行期间网络开放，之后才会受限。</translation>
    </message>
</context>
<context>
    <name>gatehouse::Sidebar</name>
    <message>
        <source>New thread</source>
        <translation>新建会话</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Project: %1</source>
        <translation>项目：%1</translation>
    </message>
    <message>
        <source>Loading threads…</source>
        <translation>正在加载会话…</translation>
    </message>
    <message>
        <source>The threads cannot be read.</source>
        <translation>无法读取会话。</translation>
    </message>
    <message>
        <source>No threads yet. Your first message starts one.</source>
        <translation>还没有会话，发条消息就能开始。</translation>
    </message>
</context>
<context>
    <name>gatehouse::SourceEditor</name>
    <message>
        <source>The file&apos;s text</source>
        <translation>文件内容</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>gatehouse::StartupPanel</name>
    <message>
        <source>The startup command is running.</source>
        <translation>启动命令正在运行。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The startup command has finished. The agent does not see its output.</source>
        <translation>启动命令已结束。智能体看不到它的输出。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>gatehouse::ThreadListView</name>
    <message>
        <source>Threads</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
</context>
<context>
    <name>gatehouse::ThreadPage</name>
    <message>
        <source>What should change in %1?</source>
        <translation>想在 %1 中改些什么？</translation>
    </message>
</context>
<context>
    <name>gatehouse::ThreadPlace</name>
    <message>
        <source>Profile</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Work in a sandbox…</source>
        <translation>在沙箱中工作…</translation>
    </message>
    <message>
        <source>This thread no longer works in the sandbox %1.</source>
        <translation>此会话已不在沙箱 %1 中工作。</translation>
    </message>
    <message>
        <source>The work is in the sandbox. Nothing reaches the project until you review it.</source>
        <translation>工作成果在沙箱中。未经你审查，任何内容都不会进入项目。</translation>
    </message>
    <message>
        <source>This thread&apos;s sandbox, %1, is gone. Nothing runs on this computer in its place.</source>
        <translation>此会话的沙箱 %1 已不存在。不会改在本机上运行任何内容。</translation>
    </message>
    <message>
        <source>This thread works only in a sandbox, and has none yet.</source>
        <translation>此会话只能在沙箱中工作，但还没有沙箱。</translation>
    </message>
    <message>
        <source>New sandbox…</source>
        <translation>新建沙箱…</translation>
    </message>
</context>
<context>
    <name>gatehouse::TourBar</name>
    <message>
        <source>Back to the conversation</source>
        <translation>返回对话</translation>
    </message>
    <message>
        <source>Leave the tour</source>
        <translation>退出导览</translation>
    </message>
    <message>
        <source>Scripted model</source>
        <translation>剧本模型</translation>
    </message>
    <message>
        <source>The replies are written in advance. The reviews, the checks and the sandbox are real, and work on a scratch copy.</source>
        <translation>回复是预先写好的。审查、检查和沙箱都是真实的，在临时副本上进行。</translation>
    </message>
    <message>
        <source>Step 1 of 3: see it before it happens</source>
        <translation>第 1 步（共 3 步）：先过目，再执行</translation>
    </message>
    <message>
        <source>The model&apos;s replies are scripted; all else is real, on a scratch copy of a sample project. Press Enter to send the message, then approve, trim or reject what the agent proposes.</source>
        <translation>模型的回复来自剧本，其余都是真实的，在示例项目的临时副本上进行。按 Enter 发送消息，然后批准、删减或拒绝智能体的提议。</translation>
    </message>
    <message>
        <source>Step 2 of 3: “done” is proven</source>
        <translation>第 2 步（共 3 步）：“完成”要有证明</translation>
    </message>
    <message>
        <source>Press Enter to set the goal, then accept its criteria in the panel. Whenever the agent says that it is done, Gatehouse runs their checks and sends it back if one fails.</source>
        <translation>按 Enter 设定目标，然后在面板中接受验收标准。每当智能体说已经完成，Gatehouse 就会运行检查，只要有一项失败就让它返工。</translation>
    </message>
    <message>
        <source>Step 3 of 3: work in a sandbox</source>
        <translation>第 3 步（共 3 步）：在沙箱中工作</translation>
    </message>
    <message>
        <source>In a sandbox the agent works on a copy, and nothing reaches the project until you review it. Press Enter to send the message.</source>
        <translation>在沙箱中，智能体在副本上工作；未经你审查，任何内容都不会进入项目。按 Enter 发送消息。</translation>
    </message>
    <message>
        <source>Finish the tour</source>
        <translation>完成导览</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>gatehouse::TourWindow</name>
    <message>
        <source>Tour with a scripted model</source>
        <translation>使用剧本模型的导览</translation>
    </message>
    <message>
        <source>Copying the sample project…</source>
        <translation>正在复制示例项目…</translation>
    </message>
    <message>
        <source>Making a sandbox…</source>
        <translation>正在创建沙箱…</translation>
    </message>
    <message>
        <source>This step is skipped, because no sandbox can be made on this computer. %1</source>
        <translation>本机无法创建沙箱，因此跳过这一步。%1</translation>
    </message>
    <message>
        <source>Scripted model</source>
        <translation>剧本模型</translation>
    </message>
    <message>
        <source>That is not part of the tour. Leave the tour to use it.</source>
        <translation>导览不包含此功能。请退出导览后再使用。</translation>
    </message>
    <message>
        <source>Removing the sample project…</source>
        <translation>正在移除示例项目…</translation>
    </message>
</context>
<context>
    <name>gatehouse::TranscriptModel</name>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>The turn reached its step limit.</source>
        <translation>本轮已达到步数上限。</translation>
    </message>
    <message>
        <source>The turn failed.</source>
        <translation>本轮失败。</translation>
    </message>
    <message>
        <source>Working in the sandbox %1</source>
        <translation>在沙箱 %1 中工作</translation>
    </message>
    <message>
        <source>The sandbox was refused a connection to %1.</source>
        <translation>沙箱连接 %1 被拒绝。</translation>
    </message>
    <message>
        <source>retry %1 of %2…</source>
        <translation>第 %1/%2 次重试…</translation>
    </message>
    <message>
        <source>waiting for the model…</source>
        <translation>正在等待模型…</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>writing…</source>
        <translation>正在撰写…</translation>
    </message>
    <message>
        <source>Follow the skill %1, from %2.</source>
        <translation>遵循技能 %1（来自 %2）。</translation>
    </message>
    <message>
        <source>Follow the conventions in %1.</source>
        <translation>遵循 %1 中的约定。</translation>
    </message>
    <message>
        <source>A %1 hook says: %2</source>
        <translation>%1 钩子提示：%2</translation>
    </message>
</context>
<context>
    <name>gatehouse::TranscriptPane</name>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>This thread could not be loaded.</source>
        <translation>无法加载此会话。</translation>
    </message>
    <message>
        <source>Loading the thread…</source>
        <translation>正在加载会话…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>gatehouse::TrustBanner</name>
    <message>
        <source>hooks</source>
        <translation>钩子</translation>
    </message>
    <message numerus="yes">
        <source>%n MCP server(s)</source>
        <translation>
            <numerusform>%n 个 MCP 服务器</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n subagent(s)</source>
        <translation>
            <numerusform>%n 个子智能体</numerusform>
        </translation>
    </message>
    <message>
        <source>Something that you trusted in this project has changed. Off until you review: %1.</source>
        <translation>你在此项目中信任过的内容有变化。以下内容在你审查前保持停用：%1。</translation>
    </message>
    <message>
        <source>This project brings %1. What you have not trusted stays off.</source>
        <translation>此项目自带：%1。你未信任的内容保持停用。</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>审查…</translation>
    </message>
</context>
<context>
    <name>gatehouse::TrustDialog</name>
    <message>
        <source>MCP server %1</source>
        <translation>MCP 服务器 %1</translation>
    </message>
    <message>
        <source>Hooks in %1</source>
        <translation>%1 中的钩子</translation>
    </message>
    <message>
        <source>Subagent %1</source>
        <translation>子智能体 %1</translation>
    </message>
    <message>
        <source>Gatehouse would start this program with all of your rights, or connect to this address, from this computer and outside any sandbox. What the program loads in turn is not covered.</source>
        <translation>Gatehouse 将在本机（不经任何沙箱）以你的全部权限启动此程序，或连接此地址。该程序另行加载的内容不在此次审查范围内。</translation>
    </message>
    <message>
        <source>These commands would run by themselves, on this computer, with all of your rights and outside any sandbox. The project&apos;s scripts that they name follow; what those load in turn is not covered.</source>
        <translation>这些命令将在本机（不经任何沙箱）以你的全部权限自动运行。它们引用的项目脚本列在其后；脚本另行加载的内容不在此次审查范围内。</translation>
    </message>
    <message>
        <source>The agent could hand work to a subagent with these instructions. Its actions would be reviewed like the agent&apos;s own.</source>
        <translation>智能体可以把工作交给使用这些指令的子智能体。子智能体的操作与智能体自己的操作一样要经过审查。</translation>
    </message>
    <message>
        <source>Trust what this project brings?</source>
        <translation>要信任此项目自带的内容吗？</translation>
    </message>
    <message>
        <source>Don&apos;t trust</source>
        <translation>不信任</translation>
    </message>
    <message>
        <source>What would be trusted</source>
        <translation>将要信任的内容</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>信任</translation>
    </message>
    <message>
        <source>Trust ends as soon as any of this changes.</source>
        <translation>其中任何内容一旦改变，信任即失效。</translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation>稍后决定</translation>
    </message>
    <message>
        <source>This has changed since you trusted it.</source>
        <translation>此内容在你信任后已被更改。</translation>
    </message>
    <message>
        <source>If you do not trust it, none of its hooks guard the agent&apos;s calls any longer.</source>
        <translation>如果不信任它，其中的钩子都将不再为智能体的调用把关。</translation>
    </message>
    <message>
        <source>It holds invisible characters, which are spelt out here.</source>
        <translation>其中含有不可见字符，已在此明确写出。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>gatehouse::UsageMeter</name>
    <message>
        <source>This thread has sent %1 tokens, %2 of them cached, and received %3.</source>
        <translation>此会话已发送 %1 token（其中 %2 命中缓存），已接收 %3 token。</translation>
    </message>
    <message>
        <source>%1% of context · %2 tokens</source>
        <translation>上下文 %1% · %2 token</translation>
    </message>
    <message>
        <source>The conversation fills %1 of the model&apos;s %2 tokens.</source>
        <translation>对话已占用 %1 token，模型的上限为 %2。</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 token</translation>
    </message>
    <message>
        <source>The size of this model&apos;s context is not known.</source>
        <translation>此模型的上下文长度未知。</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
</context>
<context>
    <name>gatehouse::WaitingList</name>
    <message>
        <source>Waiting messages</source>
        <translation>排队中的消息</translation>
    </message>
    <message numerus="yes">
        <source>%n earlier message(s)</source>
        <translation>
            <numerusform>%n 条较早的消息</numerusform>
        </translation>
    </message>
    <message>
        <source>Take this message back</source>
        <translation>撤回此消息</translation>
    </message>
    <message>
        <source>Waits for the next step</source>
        <translation>等待下一步时发送</translation>
    </message>
</context>
<context>
    <name>gatehouse::YoloBanner</name>
    <message>
        <source>YOLO: this thread&apos;s commands and edits run with no review.</source>
        <translation>YOLO：此会话的命令和编辑不经审查直接执行。</translation>
    </message>
    <message>
        <source>Back to Manual</source>
        <translation>回到手动模式</translation>
    </message>
</context>
<context>
    <name>gatehouse::goal::CriteriaList</name>
    <message>
        <source>Criteria</source>
        <translation>验收标准</translation>
    </message>
    <message>
        <source>Add criterion</source>
        <translation>添加标准</translation>
    </message>
    <message>
        <source>On a criterion, Enter edits and T tries its check.
Drag it to move it, or use Alt+Up and Alt+Down.</source>
        <translation>选中标准后，按 Enter 编辑，按 T 试运行其检查。
拖动或按 Alt+↑、Alt+↓ 可调整顺序。</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>已舍弃</translation>
    </message>
</context>
<context>
    <name>gatehouse::goal::CriterionForm</name>
    <message>
        <source>Criterion</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>What must be true?</source>
        <translation>必须满足什么？</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查命令</translation>
    </message>
    <message>
        <source>None: the model judges</source>
        <translation>留空则由模型评判</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试运行</translation>
    </message>
    <message>
        <source>Matching files</source>
        <translation>匹配的文件</translation>
    </message>
    <message>
        <source>Check: a command that must exit with 0</source>
        <translation>检查：退出码必须为 0 的命令</translation>
    </message>
    <message>
        <source>Protected files</source>
        <translation>受保护的文件</translation>
    </message>
    <message>
        <source>Timeout in seconds</source>
        <translation>超时时间（秒）</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation>秒</translation>
    </message>
    <message>
        <source>Protected file or pattern</source>
        <translation>受保护的文件或匹配模式</translation>
    </message>
    <message>
        <source>Add a file, or tests/**</source>
        <translation>添加文件，或 tests/**</translation>
    </message>
</context>
<context>
    <name>gatehouse::goal::CriterionRow</name>
    <message>
        <source>Try the check</source>
        <translation>试运行检查</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Output and history</source>
        <translation>输出和历史</translation>
    </message>
    <message>
        <source>Copy with evidence</source>
        <translation>连同证据一起复制</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Empty: say what must be true</source>
        <translation>空白：请说明必须满足什么</translation>
    </message>
    <message>
        <source>not graded</source>
        <translation>未评判</translation>
    </message>
    <message>
        <source>History: %1</source>
        <translation>历史：%1</translation>
    </message>
</context>
<context>
    <name>gatehouse::goal::Evidence</name>
    <message>
        <source>Review the changes</source>
        <translation>审查这些更改</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>tried: %1</source>
        <translation>试运行：%1</translation>
    </message>
    <message>
        <source>Judged by the model</source>
        <translation>由模型评判</translation>
    </message>
    <message>
        <source>Judged %1: %2</source>
        <translation>评判为%1：%2</translation>
    </message>
    <message>
        <source>tampered: %1 changed</source>
        <translation>被改动：%1 已更改</translation>
    </message>
    <message>
        <source>%1 unchanged</source>
        <translation>%1 未改动</translation>
    </message>
    <message>
        <source>%1 protected</source>
        <translation>%1 受保护</translation>
    </message>
    <message>
        <source>Nobody could observe this. Say what to look for, or add a check.</source>
        <translation>这一条无从观察。请说明要看什么，或添加检查命令。</translation>
    </message>
    <message>
        <source>Passed before any work, so it can only show that nothing broke.</source>
        <translation>开工之前就已通过，因此只能证明没有破坏原有功能。</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Changed from</source>
        <translation>修改前</translation>
    </message>
</context>
<context>
    <name>gatehouse::goal::GoalFooter</name>
    <message>
        <source>What should change</source>
        <translation>要改什么</translation>
    </message>
    <message>
        <source>What should change?</source>
        <translation>要改什么？</translation>
    </message>
    <message>
        <source>One turn</source>
        <translation>仅一轮</translation>
    </message>
    <message>
        <source>Redraft</source>
        <translation>重新起草</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Run checks</source>
        <translation>运行检查</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>Accept these criteria for the next turn only</source>
        <translation>接受这些标准，仅用于下一轮</translation>
    </message>
    <message>
        <source>Drafting starts at the agent&apos;s next step.</source>
        <translation>将在智能体的下一步开始起草。</translation>
    </message>
    <message>
        <source>Reading the project to draft criteria…</source>
        <translation>正在阅读项目以起草标准…</translation>
    </message>
    <message>
        <source>These criteria wait for the agent&apos;s current work.</source>
        <translation>这些标准要等智能体完成当前工作后生效。</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>正在应用…</translation>
    </message>
    <message>
        <source>What you asked for waits for the work under way.</source>
        <translation>你的请求要等当前工作结束后处理。</translation>
    </message>
    <message>
        <source>What you asked to change is kept, for another attempt.</source>
        <translation>你提出的修改要求已保留，可以再试一次。</translation>
    </message>
    <message>
        <source>This replaces the criteria accepted before.</source>
        <translation>这将取代之前接受的标准。</translation>
    </message>
    <message numerus="yes">
        <source>You approve %n command(s) shown above, to run without asking.</source>
        <translation>
            <numerusform>接受即批准上面的 %n 条命令，运行时不再询问。</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Revise</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Amend</source>
        <translation>修订</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Discard this draft?</source>
        <translation>要放弃此草稿吗？</translation>
    </message>
    <message>
        <source>Its criteria are lost, with your edits.</source>
        <translation>其中的标准和你的编辑都会丢失。</translation>
    </message>
    <message>
        <source>Clear these criteria?</source>
        <translation>要清除这些标准吗？</translation>
    </message>
    <message>
        <source>The goal, any rubric and their results are removed from this thread, and work on them stops. Your files stay as they are.</source>
        <translation>目标、验收清单及其结果将从此会话中移除，相关工作随之停止。你的文件保持原样。</translation>
    </message>
</context>
<context>
    <name>gatehouse::goal::GoalHeading</name>
    <message>
        <source>Changed from: %1</source>
        <translation>修改前：%1</translation>
    </message>
    <message>
        <source>Not graded yet</source>
        <translation>尚未评判</translation>
    </message>
    <message>
        <source>%1 of %2 met</source>
        <translation>已达成 %1/%2</translation>
    </message>
    <message>
        <source>Iteration %1 of %2</source>
        <translation>第 %1/%2 次迭代</translation>
    </message>
</context>
<context>
    <name>gatehouse::goal::GoalStart</name>
    <message>
        <source>The agent drafts criteria for your review, then works until they are proven.</source>
        <translation>智能体先起草验收标准供你审查，然后一直工作到各项标准得到证实。</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>What should be true in the end?</source>
        <translation>最终要达到什么效果？</translation>
    </message>
    <message>
        <source>Draft criteria</source>
        <translation>起草标准</translation>
    </message>
    <message>
        <source>Write a rubric yourself</source>
        <translation>自己编写验收清单</translation>
    </message>
    <message>
        <source>Import a rubric file</source>
        <translation>导入验收清单文件</translation>
    </message>
    <message>
        <source>Set a goal</source>
        <translation>设定目标</translation>
    </message>
</context>
<context>
    <name>gatehouse::goal::GraderSettings</name>
    <message>
        <source>Use the thread&apos;s model</source>
        <translation>使用会话的模型</translation>
    </message>
    <message>
        <source>Choose another…</source>
        <translation>选择其他模型…</translation>
    </message>
    <message numerus="yes">
        <source>%n iteration(s)</source>
        <translation>
            <numerusform>%n 次迭代</numerusform>
        </translation>
    </message>
    <message>
        <source>Another number…</source>
        <translation>其他次数…</translation>
    </message>
    <message>
        <source>Iteration limit</source>
        <translation>迭代上限</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设定</translation>
    </message>
    <message>
        <source>thread&apos;s model</source>
        <translation>会话的模型</translation>
    </message>
    <message>
        <source>Grader: %1</source>
        <translation>评判：%1</translation>
    </message>
    <message>
        <source>Limit: %1</source>
        <translation>上限：%1</translation>
    </message>
    <message>
        <source>Iteration limit: %1</source>
        <translation>迭代上限：%1</translation>
    </message>
</context>
<context>
    <name>gatehouse::goal::ProjectIndex</name>
    <message>
        <source>No program is set up to open %1.</source>
        <translation>没有设置用于打开 %1 的程序。</translation>
    </message>
</context>
<context>
    <name>gatehouse::transcript::Finder</name>
    <message>
        <source>Find in the conversation</source>
        <translation>在对话中查找</translation>
    </message>
</context>
<context>
    <name>gatehouse::transcript::QuestionForm</name>
    <message>
        <source>This question needs an answer.</source>
        <translation>此问题必须回答。</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1（可选）</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的回答</translation>
    </message>
    <message>
        <source>Or in your own words</source>
        <translation>或者用你自己的话回答</translation>
    </message>
    <message>
        <source>Questions from the agent</source>
        <translation>智能体的提问</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
</context>
<context>
    <name>gatehouse::transcript::ReviewCard</name>
    <message numerus="yes">
        <source>%n protected file(s) changed</source>
        <translation>
            <numerusform>%n 个受保护的文件已被更改</numerusform>
        </translation>
    </message>
    <message>
        <source>1 action waits for your review</source>
        <translation>1 项操作等待你审查</translation>
    </message>
    <message>
        <source>%1 actions wait for your review</source>
        <translation>%1 项操作等待你审查</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审查</translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s)</source>
        <translation>
            <numerusform>%n 个文件夹</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n command(s)</source>
        <translation>
            <numerusform>%n 条命令</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n web request(s)</source>
        <translation>
            <numerusform>%n 个网络请求</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n subagent(s) to start</source>
        <translation>
            <numerusform>启动 %n 个子智能体</numerusform>
        </translation>
    </message>
    <message>
        <source>asked by %1</source>
        <translation>由 %1 发起</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) to read</source>
        <translation>
            <numerusform>读取 %n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n MCP call(s)</source>
        <translation>
            <numerusform>%n 次 MCP 调用</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::transcript::TodoList</name>
    <message>
        <source>To do: %1</source>
        <translation>待办：%1</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>已完成：%1</translation>
    </message>
    <message>
        <source>In progress: %1</source>
        <translation>进行中：%1</translation>
    </message>
    <message>
        <source>Hide the steps</source>
        <translation>隐藏步骤</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Steps of the plan</source>
        <translation>计划的步骤</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>已完成 %1/%2</translation>
    </message>
    <message>
        <source>Show the steps</source>
        <translation>显示步骤</translation>
    </message>
</context>
<context>
    <name>gatehouse::transcript::TranscriptView</name>
    <message>
        <source>Jump to latest</source>
        <translation>跳到最新</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy link address</source>
        <translation>复制链接地址</translation>
    </message>
    <message>
        <source>Copy path</source>
        <translation>复制路径</translation>
    </message>
    <message>
        <source>Open with the default program</source>
        <translation>用默认程序打开</translation>
    </message>
    <message>
        <source>Copy message as Markdown</source>
        <translation>以 Markdown 复制消息</translation>
    </message>
    <message>
        <source>Copy entry</source>
        <translation>复制此条</translation>
    </message>
    <message>
        <source>Rewind, edit and resend…</source>
        <translation>回退、编辑并重新发送…</translation>
    </message>
    <message>
        <source>Fork from here</source>
        <translation>从这里分叉</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>No program is set up to open this. Its context menu can copy it.</source>
        <translation>没有设置用于打开它的程序。可以通过右键菜单复制。</translation>
    </message>
</context>
</TS>
