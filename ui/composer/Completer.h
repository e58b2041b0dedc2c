#pragma once

#include "models/Result.h"
#include "models/choices/ChoiceModel.h"
#include "ui/widgets/Panel.h"

#include <optional>

namespace gatehouse {

class ChoiceList;
class Label;
class PromptEditor;
struct ThreadInfo;

/// Offers files after `@` and commands and skills after a leading `/`, in a list above the composer. The editor keeps
/// the focus.
class Completer : public Panel {
    Q_OBJECT

public:
    /// It floats over `host`, just above `anchor`. `thread` must last as long as `editor`.
    Completer(PromptEditor &editor, const ThreadInfo &thread, QWidget &anchor, QWidget &host);

signals:
    /// The editor now holds a whole command, which the user wants run.
    void commandPicked();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class Subject { Nothing, Commands, Files };

    bool handleKey(const QKeyEvent &event);
    void follow();
    void offerCommands(const QString &prefix);
    void listSkills();
    void offerFiles(const QString &query);
    void listFiles();
    void matchFiles();
    void present(QList<Choice> choices, const QString &note = {});
    void place();
    void dismiss();
    void accept(const Choice &choice, bool run);
    [[nodiscard]] QString lineBeforeCursor() const;

    PromptEditor &m_editor;
    QWidget &m_anchor;
    const ThreadInfo &m_thread;
    ChoiceList *m_list;
    Label *m_note;
    Subject m_subject = Subject::Nothing;
    QString m_query;
    /// Listed afresh for each mention, and let go after it.
    std::optional<Result<QStringList>> m_files;
    bool m_listing = false;
    QList<Choice> m_skills; ///< Listed afresh for each command.
    quint64 m_latestMatch = 0;
};

} // namespace gatehouse
