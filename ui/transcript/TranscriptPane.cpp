#include "ui/transcript/TranscriptPane.h"

#include "services/agent/ThreadController.h"
#include "ui/transcript/ActivityLine.h"
#include "ui/transcript/Finder.h"
#include "ui/transcript/QuestionForm.h"
#include "ui/transcript/ReviewCard.h"
#include "ui/transcript/TodoList.h"
#include "ui/transcript/TranscriptView.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Label.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QGridLayout>

#include <algorithm>

namespace gatehouse {

TranscriptPane::TranscriptPane(ThreadController &controller, QWidget *parent)
    : Panel(&Theme::base, {}, parent),
      m_controller(controller),
      m_model(controller.info().workingFolder()),
      m_history(controller.info().stored ? History::Loading : History::Ready),
      m_view(new transcript::TranscriptView(m_model, this)),
      m_finder(new transcript::Finder(*m_view)),
      m_todos(new transcript::TodoList(this)),
      m_placeholder(new Label({}, FontRole::Body, &Theme::muted, this))
{
    setObjectName("transcriptPane");
    m_placeholder->setObjectName("transcriptPlaceholder");
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_finder, 0, 0);
    grid->addWidget(m_view, 1, 0);
    grid->addWidget(m_placeholder, 1, 0, Qt::AlignCenter);
    grid->addLayout(createTodoRow(), 2, 0);
    grid->setRowStretch(1, 1);
    createFooter();
    connectController();

    connect(m_view, &transcript::TranscriptView::reviewRequested, this, &TranscriptPane::reviewRequested);
    connect(m_view, &transcript::TranscriptView::actionRequested, this, &TranscriptPane::actionRequested);
    connect(m_view, &transcript::TranscriptView::rewindRequested, this, &TranscriptPane::rewindRequested);
    connect(m_view, &transcript::TranscriptView::forkRequested, this, &TranscriptPane::forkRequested);
    connect(m_finder, &FindBar::queryChanged, this, &TranscriptPane::loadEarlierIfNeeded);
    connect(m_finder, &FindBar::dismissed, m_view, qOverload<>(&QWidget::setFocus));
    const auto followPlace = [this, &controller] { m_view->setFilesAreElsewhere(controller.info().sandbox.isSet()); };
    followPlace();
    connect(&controller, &ThreadController::infoChanged, this, followPlace);
    connect(m_view, &transcript::TranscriptView::fileRequested, this, &TranscriptPane::fileRequested);
    connect(m_view, &transcript::TranscriptView::allowingRequested, this, &TranscriptPane::allowingRequested);
    connect(m_view, &transcript::TranscriptView::overrulingRequested, this, &TranscriptPane::overrulingRequested);
    connect(m_view, &transcript::TranscriptView::settled, this, &TranscriptPane::loadEarlierIfNeeded);
    connect(&m_model, &TranscriptModel::rowsInserted, this, &TranscriptPane::showPlaceholder);
    connect(&m_model, &TranscriptModel::endingChanged, this, &TranscriptPane::showEnding);
    connect(&m_model, &TranscriptModel::activityChanged, this, [this] { m_activity->setActivity(m_model.activity()); });
    connect(&m_model, &TranscriptModel::todosChanged, this, [this] {
        m_todos->setTodos(m_model.todos());
        const int gap = m_todos->isHidden() ? 0 : Space::Item;
        layout()->setContentsMargins(0, 0, 0, gap);
        layout()->setSpacing(gap);
    });
    showPlaceholder();
    showEnding();
    showQuestion();
}

TranscriptPane::~TranscriptPane()
{
    // The view reads the model, which as a member would go first.
    delete m_finder;
    delete m_view;
}

QString TranscriptPane::plainText() const
{
    return m_view->plainText();
}

void TranscriptPane::find(const QString &words)
{
    m_finder->open(words);
}

QLayout *TranscriptPane::createTodoRow()
{
    m_todos->setMaximumWidth(Size::Column);
    auto *row = new QHBoxLayout;
    row->setContentsMargins(Space::Section, 0, Space::Section, 0);
    row->addStretch();
    row->addWidget(m_todos, 1);
    row->addStretch();
    return row;
}

void TranscriptPane::createFooter()
{
    m_retry = new Button(tr("Retry"));
    m_retry->setObjectName("retry");
    connect(m_retry, &Button::clicked, &m_controller, &ThreadController::retry);
    m_chooseModel = new Button(tr("Choose a model"));
    m_chooseModel->setObjectName("chooseModel");
    connect(m_chooseModel, &Button::clicked, this, &TranscriptPane::modelSetupRequested);

    m_endingButtons = new QWidget;
    auto *buttons = new QHBoxLayout(m_endingButtons);
    buttons->setContentsMargins({});
    buttons->setSpacing(Space::Item);
    buttons->addWidget(m_retry);
    buttons->addWidget(m_chooseModel);
    buttons->addStretch();

    m_activity = new transcript::ActivityLine;
    auto *column = new QVBoxLayout(m_view->footer());
    column->setContentsMargins(0, transcript::EntryGap, 0, 0);
    column->setSpacing(transcript::EntryGap);
    column->addWidget(m_activity);
    column->addWidget(m_endingButtons);
}

void TranscriptPane::connectController()
{
    connect(&m_controller, &ThreadController::pageLoaded, this, [this](const EventPage &page) {
        m_model.prepend(page);
        setHistory(History::Ready);
        // A page can be all rewound, and then moves nothing.
        if (std::ranges::all_of(page.events, &Event::rewound) || !m_finder->query().isEmpty())
            loadEarlierIfNeeded();
        if (!m_finder->query().isEmpty())
            m_finder->restart();
    });
    connect(&m_controller, &ThreadController::cleared, this, [this] {
        m_feed.flush();
        m_model.clear();
        m_view->followLatest();
        setHistory(History::Loading);
    });
    connect(&m_controller, &ThreadController::failed, this, [this] {
        if (m_history != History::Ready)
            setHistory(History::Failed);
    });
    connect(&m_controller, &ThreadController::eventAppended, &m_feed, &transcript::PacedFeed::append);
    connect(&m_controller, &ThreadController::eventAppended, this, &TranscriptPane::dropOldestIfUnread);
    connect(&m_controller, &ThreadController::progressed, &m_feed, &transcript::PacedFeed::advance);
    connect(&m_controller, &ThreadController::stateChanged, this, &TranscriptPane::onStateChanged);
    connect(&m_controller, &ThreadController::questionChanged, this, &TranscriptPane::showQuestion);
}

void TranscriptPane::onStateChanged(ThreadState state)
{
    const ThreadState before = std::exchange(m_state, state);
    if (state == ThreadState::Idle) {
        m_feed.flush();
        m_model.dropProgress();
    } else if (before == ThreadState::Idle) {
        m_view->followLatest();
    }
    showEnding();
}

void TranscriptPane::loadEarlierIfNeeded()
{
    // After a failure, only scrolling away and back asks again.
    if (m_history == History::Failed && m_model.hasEarlier() && !m_view->isNearTop())
        m_history = History::Ready;
    const bool isWanted = m_view->isNearTop() || !m_finder->query().isEmpty();
    if (m_history == History::Ready && m_model.hasEarlier() && isWanted) {
        m_history = History::LoadingEarlier;
        m_controller.loadEarlier();
    }
}

void TranscriptPane::dropOldestIfUnread()
{
    if (m_history != History::Ready || !m_view->isFollowing() || m_view->hasSelection() || !m_finder->query().isEmpty())
        return;
    if (const qint64 first = m_model.dropOldest(); first > 0)
        m_controller.forgetBefore(first);
}

void TranscriptPane::setHistory(History history)
{
    m_history = history;
    showPlaceholder();
}

void TranscriptPane::showPlaceholder()
{
    m_placeholder->setText(m_history == History::Failed ? tr("This thread could not be loaded.")
                                                        : tr("Loading the thread…"));
    m_placeholder->setVisible(m_model.rowCount() == 0 && m_history != History::Ready);
}

void TranscriptPane::showEnding()
{
    const TurnEnded ending = m_model.ending().value_or(TurnEnded());
    const bool failed = ending.reason == TurnEnded::Reason::Failed;
    const Error::Kind kind = ending.error.value_or(Error()).kind;
    m_retry->setText(failed ? tr("Retry") : tr("Continue"));
    m_chooseModel->setVisible(failed && (kind == Error::Auth || kind == Error::NoModel));
    m_endingButtons->setVisible(m_state == ThreadState::Idle && ending.reason != TurnEnded::Reason::Completed);
}

void TranscriptPane::showQuestion()
{
    const std::optional<Question> &question = m_controller.question();
    if (question && m_question && question->id == m_questionId)
        return;
    if (QWidget *old = std::exchange(m_question, nullptr)) {
        // Its own button may be what has brought us here.
        old->hide();
        old->setParent(nullptr);
        old->deleteLater();
    }
    if (question) {
        m_questionId = question->id;
        if (const auto *review = std::get_if<ReviewRequest>(&question->request)) {
            auto *card = new transcript::ReviewCard(*review);
            connect(card, &transcript::ReviewCard::reviewRequested, this, &TranscriptPane::reviewRequested);
            m_question = card;
        } else {
            auto *form = new transcript::QuestionForm(std::get<FormRequest>(question->request));
            connect(form, &transcript::QuestionForm::answered, this,
                    [this, id = question->id](const FormAnswer &answer) { m_controller.answer(id, answer); });
            m_question = form;
        }
        m_view->footer()->layout()->addWidget(m_question);
        m_question->show();
        QAccessibleEvent alert(m_question, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
    chainFocus();
}

// Widgets made later would otherwise come last in the window's tab order.
void TranscriptPane::chainFocus()
{
    QWidget *previous = m_view;
    for (QWidget *control : m_view->footer()->findChildren<QWidget *>()) {
        if ((control->focusPolicy() & Qt::TabFocus) != 0)
            setTabOrder(std::exchange(previous, control), control);
    }
}

} // namespace gatehouse
