#include "ui/history/HistoryActions.h"

#include "services/agent/ThreadController.h"
#include "services/store/ThreadStore.h"
#include "services/text/Invisible.h"
#include "ui/widgets/Picker.h"

namespace gatehouse {

HistoryActions::HistoryActions(ThreadController &controller, QWidget &page)
    : QObject(&page), m_controller(controller), m_page(page)
{
}

bool HistoryActions::checkIdle()
{
    if (!m_controller.info().stored)
        emit failed({Error::Invalid, tr("This thread starts with its first message. Send one first.")});
    else if (m_controller.state() != ThreadState::Idle)
        emit failed({Error::Conflict, tr("The thread is still at work. Stop it first.")});
    else
        return true;
    return false;
}

void HistoryActions::rewind(const RewindDialog::Occasion &occasion)
{
    if (!checkIdle())
        return;
    auto *dialog = new RewindDialog(m_controller.info(), occasion, &m_page);
    const QString message = occasion.isTyped ? occasion.message : QString();
    connect(dialog, &RewindDialog::rewound, this, [this, message](const Rewound &rewind) {
        m_controller.reopen();
        if (rewind.conversation && !message.isEmpty())
            emit messageReturned(message);
    });
    dialog->open();
}

void HistoryActions::pickRewind()
{
    if (!checkIdle())
        return;
    const auto read = [id = m_controller.info().id] {
        return withStore([&id](const ThreadStore &store) { return store.eventsAfter(id); }).map(chaptersOf);
    };
    whenReady(inBackground(read), this, [this](const Result<QList<Chapter>> &chapters) {
        if (!chapters) {
            emit failed(chapters.error());
            return;
        }
        QList<Choice> choices;
        for (qsizetype index = 0; index < chapters->size(); ++index) {
            if (const Chapter &chapter = chapters->at(index); chapter.number > 0)
                choices.prepend({QString::number(index),
                                 revealInvisible(quoteOf(chapter.text)),
                                 {},
                                 tr("Turn %1").arg(chapter.number),
                                 "message"});
        }
        const auto source = [choices](const QString &query) { return matchingChoices(query, choices); };
        const auto *picker =
            new Picker("rewindPicker", tr("Go back to before which message?"), source, *m_page.window());
        connect(picker, &Picker::chosen, this, [this, all = *chapters](const QString &index) {
            rewind({all.value(index.toInt()).sequence, all.value(index.toInt()).text});
        });
    });
}

void HistoryActions::fork(qint64 sequence, const QString &message)
{
    if (sequence == 0 && !checkIdle())
        return;
    whenReady(inBackground([thread = m_controller.info(), sequence] { return forkThread(thread, sequence); }), this,
              [this, message](const Result<ThreadInfo> &fork) {
                  if (fork)
                      emit forked(*fork, message);
                  else
                      emit failed(fork.error());
              });
}

} // namespace gatehouse
