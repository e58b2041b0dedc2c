#pragma once

#include "services/llm/Discovery.h"
#include "ui/widgets/SlowJob.h"

#include <QWidget>

namespace gatehouse {

/// The providers that have a key, and where each key is. It never reads one.
class KeyList : public QWidget {
    Q_OBJECT

public:
    KeyList();

    void reload(const Config &config);

signals:
    void failed(const gatehouse::Error &error);

private:
    void present(const QList<KeyedProvider> &providers);
    QWidget *createRow(const KeyedProvider &keyed);
    void remove(const QString &provider);

    Config m_config;
    QStringList m_shown;
    SlowJob m_listing;
    SlowJob m_removing;
};

} // namespace gatehouse
