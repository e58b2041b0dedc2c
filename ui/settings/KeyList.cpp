#include "ui/settings/KeyList.h"

#include "services/config/KeyStore.h"
#include "ui/setup/ModelForm.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Prompts.h"

#include <QHBoxLayout>

namespace gatehouse {

KeyList::KeyList()
{
    setObjectName("keyList");
    flushColumn(this);
}

void KeyList::reload(const Config &config)
{
    m_config = config;
    m_listing.start(
        this, [config](const std::stop_token &) { return providersWithKeys(config); },
        std::bind_front(&KeyList::present, this));
}

void KeyList::present(const QList<KeyedProvider> &providers)
{
    // Building the same rows again would take the focus from one of them.
    QStringList shown;
    for (const KeyedProvider &keyed : providers)
        shown.append(keyed.provider.name + describeKeySource(keyed.key));
    if (std::exchange(m_shown, shown) == shown)
        return;
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
    for (const KeyedProvider &keyed : providers)
        layout()->addWidget(createRow(keyed));
}

QWidget *KeyList::createRow(const KeyedProvider &keyed)
{
    const QString title = keyed.provider.displayName;
    auto *row = new QWidget;
    QHBoxLayout *parts = controls::stripIn(*row, Size::Control + Space::Item);
    parts->setContentsMargins({});
    parts->addWidget(new Label(title), 1);
    parts->addWidget(new Label(describeKeySource(keyed.key), FontRole::Note, &Theme::muted));
    if (keyed.key.kind == KeySource::Kind::Environment)
        return row;

    Button *button = controls::iconButton("removeKey", "trash", tr("Remove the key of %1").arg(title));
    parts->addWidget(button);
    connect(button, &Button::clicked, this, [this, title, name = keyed.provider.name] {
        askToConfirm(*this,
                     {tr("Remove the key of %1?").arg(title), tr("Its models stop working until you give another."),
                      tr("Remove")},
                     std::bind_front(&KeyList::remove, this, name));
    });
    return row;
}

void KeyList::remove(const QString &provider)
{
    m_removing.start(
        this, [provider](const std::stop_token &stop) { return removeStoredKey(provider, stop); },
        [this](const Result<> &removed) {
            if (!removed)
                emit failed(removed.error());
            reload(m_config);
        });
}

} // namespace gatehouse
