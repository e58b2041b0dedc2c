#pragma once

#include "ui/widgets/Button.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Panel.h"

#include <QFileDialog>
#include <QPlainTextEdit>

#include <functional>

class QComboBox;
class QFormLayout;
class QHBoxLayout;
class QLineEdit;
class QMenu;
class QScrollArea;

// The small widgets that pages and forms are made of.

namespace gatehouse {
class IconLabel;
}

namespace gatehouse::controls {

Button *button(const char *name, const QString &text, Button::Kind kind = Button::Kind::Normal);
Button *iconButton(const char *name, const QString &icon, const QString &label);
QLineEdit *lineField(const char *name, const QString &label, const QString &hint = {});

QComboBox *comboBox(const char *name, const QString &label, const QStringList &choices = {});
/// Labels in one column and fields in the other.
QFormLayout *formLayout();
/// Adds a field under its accessible name. `beside` follows it in the same row.
void addField(QFormLayout &form, QWidget *field, QWidget *beside = nullptr);
/// Lets the user pick files, or one folder, without blocking. It starts in `folder`, or else in the home folder.
void pickPaths(QWidget &parent, const QString &title, QFileDialog::FileMode mode,
               std::function<void(const QStringList &)> use, const QString &folder = {});
/// Likewise a file to write, starting from that name in the home folder.
void pickNewFile(QWidget &parent, const QString &title, const QString &name, std::function<void(const QString &)> use);

/// A label that wraps, and that no long word can widen.
Label *paragraph(const char *name, const QString &text = {}, FontRole role = FontRole::Body,
                 ColorToken color = &Theme::muted);

/// A label on one line, cut where it does not fit.
Label *cutLabel(const char *name, FontRole role, ColorToken color, Qt::TextElideMode cut = Qt::ElideRight);

/// Lays out a strip of controls in a panel of that height.
QHBoxLayout *stripIn(QWidget &panel, int height);

/// Lets `content` scroll up and down, with no frame.
QScrollArea *scroller(const char *name, const QString &label, QWidget *content);

/// A menu that deletes itself when it closes.
QMenu *passingMenu(const char *name, QWidget &parent);
void popUpBelow(QMenu &menu, const QWidget &button);

/// Stands in for what is empty, loading or broken: an icon, a sentence, and at most one action.
class StateView : public QWidget {
    Q_OBJECT

public:
    explicit StateView(const char *name);

    void say(const QString &text, const QString &icon = {}, ColorToken tint = &Theme::muted);
    void sayError(const QString &text) { say(text, QStringLiteral("warning"), &Theme::bad); }
    void offer(const QString &label, std::function<void()> action);

private:
    IconLabel *m_icon;
    Label *m_text;
    Button *m_button;
    std::function<void()> m_action;
};

/// A thin bar that fills. With no total, it is an empty track.
class Meter : public QWidget {
public:
    Meter();

    void setProgress(qint64 done, qint64 total);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    qreal m_share = 0;
};

/// Plain output in the code font. It follows the end while the reader is there.
class LogView : public QPlainTextEdit {
    Q_OBJECT

public:
    LogView(const char *name, const QString &label);

    void showText(const QString &text);
};

} // namespace gatehouse::controls
