#pragma once

#include "services/config/Config.h"
#include "services/llm/LlamaServer.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/SlowJob.h"

#include <QElapsedTimer>
#include <QWidget>

class QLineEdit;

namespace gatehouse {

class Button;
class Label;

/// Starts the user's `llama-server` on a file or a name, shows how far it is, and saves the model once it answers.
/// Destroying the form ends a server that has not got that far.
class LlamaForm : public QWidget {
    Q_OBJECT

public:
    explicit LlamaForm(Config config);

signals:
    /// `spec` is now the default. The configuration has to be loaded again.
    void saved(const QString &spec);
    void dismissed();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void layOut();
    void start();
    void showProgress(const LlamaProgress &progress);
    void report(const QString &text, ColorToken color = &Theme::muted);

    Config m_config;
    SlowJob m_job;
    QElapsedTimer m_elapsed;
    QLineEdit *m_source;
    Button *m_browse;
    Button *m_later;
    Button *m_cancel;
    Button *m_start;
    Label *m_status;
    Label *m_line;
};

} // namespace gatehouse
