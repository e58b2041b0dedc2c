#pragma once

#include <QString>

#include <memory>

class QsciLexer;

namespace gatehouse {

struct Language {
    const char *names = nullptr; ///< Its names, extensions and whole file names, in lower case, between spaces.
    std::unique_ptr<QsciLexer> (*makeLexer)() = nullptr;
    const char *keywords = nullptr; ///< In place of the lexer's own.
    const char *types = nullptr;    ///< Only for the lexer of the C family.
};

/// Null if the name is not known.
const Language *findLanguage(const QString &name);

/// The name under which to highlight a file. It may not be a known one.
QString languageOfFile(const QString &path);

} // namespace gatehouse
