#include "services/base/Translations.h"

#include <QCoreApplication>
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

} // namespace

void installTranslations()
{
    // The translator installed last is asked first.
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
    auto catalogue = std::make_unique<QTranslator>(QCoreApplication::instance());
    if (catalogue->load(QLocale(), "gatehouse", "_", ":/translations"))
        QCoreApplication::installTranslator(catalogue.release());
}

} // namespace gatehouse
