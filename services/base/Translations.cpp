#include "services/base/Translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QThread>
#include <QTranslator>

#include <memory>
#include <tuple>

namespace gatehouse {
namespace {

/// Derives the English forms of a counted text from its source, so that no catalogue can fall behind the code:
/// "%n file(s)" becomes "%n file" or "%n files", and "(es)" works alike.
class EnglishPlurals final : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char * /*context*/, const char *source, const char * /*comment*/, int count) const override
    {
        if (count < 0)
            return {};
        const bool singular = count == 1;
        return QString::fromUtf8(source).replace("(s)", singular ? "" : "s").replace("(es)", singular ? "" : "es");
    }
};

int &englishScopes()
{
    thread_local int count = 0;
    return count;
}

class ChineseCatalogue final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *source, const char *comment, int count) const override
    {
        return englishScopes() > 0 ? QString() : QTranslator::translate(context, source, comment, count);
    }
};

/// Keeps to the thread of the dialogs. Qt words network errors on threads of its own, and those can reach a model.
class QtCatalogue final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *source, const char *comment, int count) const override
    {
        // Keys keep the names that are printed on them.
        if (QThread::currentThread() != thread() || qstrcmp(context, "QShortcut") == 0)
            return {};
        return QTranslator::translate(context, source, comment, count);
    }
};

constexpr auto ChineseCatalogueName = "chineseCatalogue";

/// The process's locale, but for the language of strerror().
locale_t localeWithEnglishMessages()
{
    static locale_t locale = ::newlocale(LC_MESSAGES_MASK, "C", ::duplocale(LC_GLOBAL_LOCALE));
    return locale;
}

/// LANGUAGE may list several, of which the first that Gatehouse speaks counts.
bool systemPrefersChinese()
{
    for (const QString &name : QLocale::system().uiLanguages()) {
        const QLocale locale(name);
        if (locale.script() == QLocale::SimplifiedHanScript || locale.language() == QLocale::English)
            return locale.language() == QLocale::Chinese;
    }
    return false;
}

template <typename Catalogue>
void installCatalogue(const QString &file, const char *name)
{
    auto catalogue = std::make_unique<Catalogue>(QCoreApplication::instance());
    catalogue->setObjectName(name);
    if (catalogue->load(file))
        QCoreApplication::installTranslator(catalogue.release());
}

} // namespace

void installTranslations(const QString &language)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    // The translator installed last is asked first.
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
    const bool chinese = language == "system" ? systemPrefersChinese() : language == "zh_cn";
    if (chinese)
        installCatalogue<ChineseCatalogue>(":/translations/gatehouse_zh_CN.qm", ChineseCatalogueName);
    else
        std::ignore = std::setlocale(LC_MESSAGES, "C"); // NOLINT(concurrency-mt-unsafe): this is start-up
    // Dates and sizes stand in sentences, so they follow the language.
    if (chinese != (QLocale().language() == QLocale::Chinese))
        QLocale::setDefault(QLocale(chinese ? "zh_CN" : "en_US"));
}

void installQtTranslations()
{
    if (speaksChinese())
        installCatalogue<QtCatalogue>(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN.qm",
                                      "qtCatalogue");
}

bool speaksChinese()
{
    return QCoreApplication::instance()->findChild<QTranslator *>(ChineseCatalogueName, Qt::FindDirectChildrenOnly) !=
           nullptr;
}

InEnglish::InEnglish() : m_previous(::uselocale(localeWithEnglishMessages()))
{
    ++englishScopes();
}

InEnglish::~InEnglish()
{
    --englishScopes();
    ::uselocale(m_previous);
}

} // namespace gatehouse
