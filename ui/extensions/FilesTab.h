#pragma once

#include "services/extensions/ProjectTrust.h"
#include "services/skills/Skills.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/RowTable.h"
#include "ui/widgets/SlowJob.h"

namespace gatehouse {

class Banner;
class Project;

/// A tab that lists some of one agent's files in the project, above the text of the current one.
class FilesTab : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QList<RowTable::Cell> cells;
        QString file;
        QString text;
        std::optional<Trustable> trustable;
        bool isTrusted = false;
    };
    struct Entries {
        QList<Entry> entries;
        QStringList problems;
    };
    struct Kind {
        QByteArray name; ///< Starts the name of each control.
        QString title;
        QString note;
        QString whenEmpty;
        QList<RowTable::Column> columns;
        Entries (*load)(const SkillScope &scope); ///< Blocking.
    };

    FilesTab(const Project &project, Kind kind);

    [[nodiscard]] const SkillScope &scope() const { return m_loaded.scope; }
    void addButton(Button *button);
    /// Reports a failure, and reads the files again. If it is a path, the outcome becomes the current row.
    void follow(const QFuture<Result<QString>> &change);

protected:
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    struct Loaded {
        SkillScope scope;
        QStringList agents;
        QString editor;
        Entries found;
    };

    [[nodiscard]] QByteArray nameFor(const char *part) const { return m_kind.name + part; }
    void layOut();
    void reload();
    void present(const Loaded &loaded);
    [[nodiscard]] Entry current() const;
    void showCurrent();
    void openCurrent();
    void toggleTrust();

    const Project &m_project;
    Kind m_kind;
    Loaded m_loaded;
    QString m_chosenAgent;
    QString m_wantedFile;
    Banner *m_banner;
    Banner *m_problems;
    QComboBox *m_agents;
    QHBoxLayout *m_strip = nullptr;
    Button *m_trust;
    Button *m_open;
    RowTable *m_table;
    controls::StateView *m_empty;
    QPlainTextEdit *m_text;
    SlowJob m_loading;
};

} // namespace gatehouse
