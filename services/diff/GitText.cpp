#include "services/diff/GitText.h"

#include "services/base/LibGit.h"

#include <git2.h>

namespace gatehouse {

QByteArray quotedForGit(const QByteArray &name)
{
    constexpr std::string_view Special = "\a\b\t\n\v\f\r\"\\";
    constexpr std::string_view Letters = "abtnvfr\"\\";
    QByteArray quoted;
    for (const char byte : name) {
        const auto code = static_cast<unsigned char>(byte);
        if (const std::size_t special = Special.find(byte); special != std::string_view::npos)
            quoted.append('\\').append(Letters[special]);
        else if (code < ' ' || code >= 0x7F)
            quoted.append('\\').append(QByteArray::number(code, 8).rightJustified(3, '0'));
        else
            quoted.append(byte);
    }
    return quoted == name && !name.contains(' ') ? name : QByteArray('"' + quoted + '"');
}

Result<QByteArray> patchBodyFor(const QByteArray &before, const QByteArray &after)
{
    git_diff_options options = GIT_DIFF_OPTIONS_INIT;
    options.flags = GIT_DIFF_SHOW_BINARY;
    const auto patch =
        gitMake<git_patch_free>(git_patch_from_buffers, before.constData(), static_cast<size_t>(before.size()), "f",
                                after.constData(), static_cast<size_t>(after.size()), "f", &options);
    git_buf buffer{};
    if (!patch || git_patch_to_buf(&buffer, patch->get()) != 0)
        return failure(Error::Io, lastGitMessage());
    const QByteArray text = takeBytes(buffer);
    for (const char *start : {"\n@@ ", "\nGIT binary patch\n"}) {
        if (const qsizetype at = text.indexOf(start); at >= 0)
            return text.sliced(at + 1);
    }
    return QByteArray();
}

} // namespace gatehouse
