#pragma once

#include "tests/support/Patience.h"
#include "ui/review/DiffPane.h"
#include "ui/review/ReviewDialog.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/SegmentedControl.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTest>

namespace gatehouse::test {

inline FileState fileHolding(const QByteArray &bytes, quint32 mode = 0644)
{
    return {.type = FileState::Type::File, .bytes = bytes, .mode = mode, .size = bytes.size()};
}

inline ReviewItem reviewOf(Effect effect, AskReason reason = AskReason::Mode)
{
    const Action action(std::move(effect));
    return {.callId = action.digest().left(8), .action = action, .reason = reason};
}

inline ReviewItem reviewOfEdit(const QByteArray &before, const QByteArray &after, const QByteArray &encoding = "UTF-8")
{
    return reviewOf(ChangeSet{{{"/project/src/a.py", fileHolding(before), fileHolding(after), encoding}}});
}

inline ReviewItem reviewOfCommand(const QString &text)
{
    return reviewOf(Command{.text = text, .folder = "/project/sub", .timeoutSeconds = 120});
}

/// A review dialog on screen, side by side, and the answers that it has given.
struct ReviewFixture {
    explicit ReviewFixture(const QList<ReviewItem> &items, const QString &intent = {})
        : dialog({.items = items, .folder = "/project", .intent = intent}, "A thread")
    {
        QObject::connect(&dialog, &ReviewDialog::answered, [this](const Answer &answer) { answers.append(answer); });
        dialog.resize(1400, 860);
        child<SegmentedControl>("layout").setCurrentIndex(0);
        dialog.show();
    }

    template <typename Widget>
    Widget &child(const QString &name) const
    {
        auto *found = dialog.findChild<Widget *>(name);
        if (found == nullptr)
            qFatal("The dialog has no %s", qPrintable(name));
        return *found;
    }

    QAbstractButton &button(const QString &name) const { return child<QAbstractButton>(name); }
    DiffPane &before() const { return child<DiffPane>("before"); }
    DiffPane &after() const { return child<DiffPane>("after"); }
    QListWidget &list() const { return child<QListWidget>("actions"); }
    QLineEdit &note() const { return child<QLineEdit>("note"); }

    bool becomesEnabled(const QString &name = "approve") const
    {
        return QTest::qWaitFor([&] { return button(name).isEnabled(); }, PatienceMs);
    }

    void click(const QString &name) const { QTest::mouseClick(&button(name), Qt::LeftButton); }
    void press(Qt::Key key, Qt::KeyboardModifiers held = {}) const { QTest::keyClick(dialog.focusWidget(), key, held); }

    /// The text of every label that shows.
    QString labels() const
    {
        QStringList texts;
        for (const QLabel *label : dialog.findChildren<QLabel *>()) {
            if (label->isVisible())
                texts.append(label->text());
        }
        return texts.join(u'\n');
    }

    QList<Ruling> rulings() const
    {
        const auto *review = answers.size() == 1 ? std::get_if<ReviewAnswer>(&answers.first()) : nullptr;
        return review != nullptr ? review->rulings : QList<Ruling>();
    }

    /// As in "yes no:a note".
    QString verdicts() const
    {
        QStringList words;
        for (const Ruling &ruling : rulings())
            words.append((ruling.approved ? "yes" : "no") + (ruling.note.isEmpty() ? QString() : u':' + ruling.note));
        return words.join(u' ');
    }

    QList<Answer> answers;
    ReviewDialog dialog;
};

} // namespace gatehouse::test
