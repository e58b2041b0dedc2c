#include "services/base/Translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <memory>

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

constexpr auto ChineseCatalogue = "chineseCatalogue";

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

void installCatalogue(const QString &file, const char *name)
{
    auto catalogue = std::make_unique<QTranslator>(QCoreApplication::instance());
    catalogue->setObjectName(name);
    if (catalogue->load(file))
        QCoreApplication::installTranslator(catalogue.release());
}

} // namespace

void installTranslations(const QString &language)
{
    // The translator installed last is asked first.
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
    const bool chinese = language == "system" ? systemPrefersChinese() : language == "zh_cn";
    if (chinese)
        installCatalogue(":/translations/gatehouse_zh_CN.qm", ChineseCatalogue);
    // Dates and sizes stand in sentences, so they follow the language.
    if (chinese != (QLocale().language() == QLocale::Chinese))
        QLocale::setDefault(QLocale(chinese ? "zh_CN" : "en_US"));
}

void installQtTranslations()
{
    if (speaksChinese())
        installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN.qm", "qtCatalogue");
}

bool speaksChinese()
{
    return QCoreApplication::instance()->findChild<QTranslator *>(ChineseCatalogue, Qt::FindDirectChildrenOnly) !=
           nullptr;
}

} // namespace gatehouse
