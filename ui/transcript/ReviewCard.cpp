#include "ui/transcript/ReviewCard.h"

#include "models/transcript/CallDescription.h"
#include "services/base/Background.h"
#include "services/diff/LineDiff.h"
#include "ui/review/Wording.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/IconLabel.h"

#include <QBoxLayout>
#include <QSet>

#include <algorithm>

namespace gatehouse::transcript {
namespace {

int countFiles(const ReviewRequest &request)
{
    QSet<QString> paths;
    for (const ReviewItem &item : request.items) {
        if (const auto *changes = item.action.as<ChangeSet>()) {
            for (const FileChange &file : changes->files) {
                if (file.before.type != FileState::Type::Folder && file.after.type != FileState::Type::Folder)
                    paths.insert(file.path);
            }
        }
    }
    return static_cast<int>(paths.size());
}

template <typename Kind>
int countActions(const ReviewRequest &request)
{
    return static_cast<int>(
        std::ranges::count_if(request.items, [](const ReviewItem &item) { return item.action.as<Kind>() != nullptr; }));
}

QString cardTitle(const ReviewRequest &request)
{
    const auto count = static_cast<int>(request.items.size());
    if (isAboutTampering(request))
        return ReviewCard::tr("%n protected file(s) changed", nullptr, count);
    return count == 1 ? ReviewCard::tr("1 action waits for your review")
                      : ReviewCard::tr("%1 actions wait for your review").arg(count);
}

LineCounts sumChangedLines(const QList<ReviewItem> &items)
{
    LineCounts sum;
    for (const ReviewItem &item : items) {
        if (const auto *changes = item.action.as<ChangeSet>()) {
            const LineCounts counts = countChangedLines(*changes);
            sum.added += counts.added;
            sum.removed += counts.removed;
        }
    }
    return sum;
}

} // namespace

ReviewCard::ReviewCard(const ReviewRequest &request, QWidget *parent)
    : Panel(&Theme::base, {}, parent),
      m_added(new Label({}, FontRole::Note, &Theme::good, this)),
      m_removed(new Label({}, FontRole::Note, &Theme::bad, this))
{
    const QString title = cardTitle(request);
    setObjectName("reviewCard");
    setAccessibleName(title);
    setOutline(&Theme::warn);

    auto *words = new QVBoxLayout;
    words->setSpacing(3);
    words->addWidget(controls::paragraph("reviewCardTitle", title, FontRole::Strong, &Theme::text));
    words->addLayout(createSummary(request));

    auto *button = new Button(tr("Review"), Button::Kind::Primary);
    button->setObjectName("review");
    button->setKeyHint(QKeySequence(Qt::CTRL | Qt::Key_R).toString(QKeySequence::NativeText));
    connect(button, &Button::clicked, this, &ReviewCard::reviewRequested);

    constexpr int Margin = 14;
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(Margin, Margin, Margin, Margin);
    row->setSpacing(Space::Inset);
    row->addWidget(new IconLabel("shield", &Theme::warn));
    row->addLayout(words, 1);
    row->addWidget(button);
    countLines(request);
}

QLayout *ReviewCard::createSummary(const ReviewRequest &request)
{
    const int files = countFiles(request);
    QStringList others;
    if (files == 0 && countActions<ChangeSet>(request) > 0)
        others.append(tr("%n folder(s)", nullptr, countActions<ChangeSet>(request)));
    if (const int commands = countActions<Command>(request); commands > 0)
        others.append(tr("%n command(s)", nullptr, commands));
    if (const int secrets = countActions<SecretRead>(request); secrets > 0)
        others.append(tr("%n file(s) to read", nullptr, secrets));
    if (const int requests = countActions<WebRequest>(request) + countActions<WebSearch>(request); requests > 0)
        others.append(tr("%n web request(s)", nullptr, requests));
    if (const int calls = countActions<McpCall>(request); calls > 0)
        others.append(tr("%n MCP call(s)", nullptr, calls));
    if (const int subagents = countActions<Delegation>(request); subagents > 0)
        others.append(tr("%n subagent(s) to start", nullptr, subagents));

    if (!request.agent.isEmpty())
        others.append(tr("asked by %1").arg(shownAgent(request.agent)));

    auto *row = new QHBoxLayout;
    row->setSpacing(Space::Tight);
    if (files > 0)
        row->addWidget(new Label(tr("%n file(s)", nullptr, files), FontRole::Note, &Theme::muted));
    for (Label *figure : {m_added, m_removed}) {
        figure->hide();
        row->addWidget(figure);
    }
    const QString dot = QStringLiteral("· ");
    auto *rest = new Label((files > 0 && !others.isEmpty() ? dot : QString()) + others.join(' ' + dot), FontRole::Note,
                           &Theme::muted);
    rest->setElide(Qt::ElideRight);
    row->addWidget(rest, 1);
    return row;
}

void ReviewCard::countLines(const ReviewRequest &request)
{
    whenReady(QtConcurrent::run(sumChangedLines, request.items), this, [this](const LineCounts &counts) {
        m_added->setText(QStringLiteral("+%1").arg(counts.added));
        m_added->setVisible(counts.added > 0);
        m_removed->setText(QStringLiteral("−%1").arg(counts.removed));
        m_removed->setVisible(counts.removed > 0);
    });
}

} // namespace gatehouse::transcript
