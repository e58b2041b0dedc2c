#include "ui/window/Notices.h"

#include "ui/extensions/TrustBanner.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"
#include "ui/window/Preferences.h"
#include "ui/window/Project.h"

#include <QBoxLayout>

namespace gatehouse {

Notices::Notices(Project &project, Preferences &preferences, const RunOptions &options)
    : m_config(new Banner(QStringLiteral("configBanner"))),
      m_store(new Banner(QStringLiteral("storeBanner"))),
      m_latest(new Banner(QStringLiteral("windowBanner")))
{
    setLayout(bannerColumn({m_config, m_store, m_latest, new TrustBanner(project, options)}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    connect(&preferences, &Preferences::loaded, this, [this, &preferences] { followConfig(preferences); });
    connect(&project, &Project::changed, this, [this, &project] { followStore(project); });
    connect(&preferences, &Preferences::failed, this, &Notices::showError);
    connect(&project, &Project::failed, this, &Notices::showError);
}

void Notices::showError(const Error &error)
{
    m_latest->showError(error.message);
}

void Notices::showWarning(const QString &text)
{
    m_latest->showWarning(text);
}

void Notices::showNote(const QString &text)
{
    m_latest->showNote(text);
}

void Notices::clear()
{
    m_latest->hide();
}

void Notices::followConfig(Preferences &preferences)
{
    constexpr qsizetype MostWarnings = 4;
    const std::optional<Error> &fault = preferences.fault();
    const QStringList &warnings = preferences.config().warnings;
    QStringList lines = warnings.mid(0, MostWarnings);
    if (warnings.size() > MostWarnings)
        lines.append(tr("Run \"gatehouse config\" for the other warnings."));
    const QString text = fault ? fault->message : lines.join(u'\n');
    if (std::exchange(m_configText, text) == text)
        return;
    if (text.isEmpty()) {
        m_config->hide();
        return;
    }
    if (fault)
        m_config->showError(text);
    else
        m_config->showWarning(text);
    m_config->offer(tr("Read again"), [&preferences] { preferences.reload(); });
}

void Notices::followStore(Project &project)
{
    const QString text = project.fault().value_or(Error()).message;
    if (std::exchange(m_storeText, text) == text)
        return;
    if (text.isEmpty()) {
        m_store->hide();
        return;
    }
    m_store->showError(text);
    m_store->offer(tr("Try again"), [&project] { project.reload(); });
}

} // namespace gatehouse
