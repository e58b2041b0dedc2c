#pragma once

#include "services/mcp/McpOverview.h"

#include <QWidget>

namespace gatehouse {

class Button;
class RowTable;
namespace controls {
class LogView;
}

/// One server's tools: what it says of each, and whether the user trusts it.
class McpToolsPane : public QWidget {
    Q_OBJECT

public:
    McpToolsPane();

    void present(const QList<McpOffer> &offers, const QList<Rule> &rules);

signals:
    void trustChosen(const gatehouse::McpOffer &offer, bool trusted);

private:
    void showCurrent();
    [[nodiscard]] McpOffer current() const;

    QList<McpOffer> m_offers;
    QList<Rule> m_rules;
    QString m_shown; ///< The fingerprint of the tool in the details.
    RowTable *m_table;
    controls::LogView *m_details;
    Button *m_trust;
};

} // namespace gatehouse
