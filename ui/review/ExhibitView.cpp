#include "ui/review/ExhibitView.h"

#include "ui/review/DiffView.h"
#include "ui/review/EncodingChip.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Chip.h"
#include "ui/widgets/FindBar.h"
#include "ui/widgets/Panel.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPainter>
#include <QStackedLayout>
#include <QTimer>

namespace gatehouse {
namespace {

constexpr std::chrono::milliseconds NoticeableWait{200};

/// A line of text under the header, after an icon.
class NoticeLine : public Label {
public:
    NoticeLine(const QString &text, bool warning)
        : Label(text, FontRole::Note, warning ? &Theme::warn : &Theme::muted), m_warning(warning)
    {
        setObjectName(warning ? "warning" : "remark");
        setWordWrap(true);
        setMinimumWidth(1);
        setContentsMargins(Space::Group + Size::Icon + Space::Item, Space::Item, Space::Group, Space::Item + 1);
    }

protected:
    void paintEvent(QPaintEvent *event) override
    {
        {
            QPainter painter(this);
            painter.fillRect(rect(), m_warning ? mix(theme().base, theme().warn, 0.08F) : theme().base);
            painter.fillRect(0, height() - 1, width(), 1, theme().line);
            const QIcon sign = m_warning ? icon("warning", &Theme::warn) : icon("info");
            sign.paint(&painter, Space::Group, Space::Item, Size::Icon, Size::Icon);
        }
        Label::paintEvent(event);
    }

private:
    bool m_warning;
};

void deleteWidgetsOf(QLayout &layout)
{
    while (layout.count() > 0)
        delete layout.itemAt(0)->widget();
}

} // namespace

ExhibitView::ExhibitView(bool readOnly, QWidget *parent)
    : QWidget(parent),
      m_readOnly(readOnly),
      m_title(new Label({}, FontRole::Code)),
      m_encoding(new EncodingChip),
      m_facts(new QHBoxLayout),
      m_position(new Label({}, FontRole::Note, &Theme::muted)),
      m_notices(new QVBoxLayout),
      m_body(new QStackedLayout),
      m_diff(new DiffView(readOnly)),
      m_explanation(new Label),
      m_slowTimer(new QTimer(this)),
      m_middle(new QHBoxLayout),
      m_find(new FindBar(tr("Search in this file")))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(createHeader());
    column->addLayout(m_notices);
    column->addWidget(m_find);
    column->addLayout(m_middle, 1);
    m_middle->addLayout(m_body, 1);
    m_body->addWidget(m_diff);
    m_body->addWidget(m_explanation);

    m_explanation->setObjectName("explanation");
    m_explanation->setAlignment(Qt::AlignCenter);
    m_explanation->setWordWrap(true);
    m_explanation->setMargin(2 * Space::Section);
    m_explanation->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_explanation->setFocusPolicy(Qt::StrongFocus);
    m_explanation->installEventFilter(this);

    m_slowTimer->setSingleShot(true);
    m_slowTimer->setInterval(NoticeableWait);
    connect(m_slowTimer, &QTimer::timeout, this, [this] { m_title->setText(tr("Comparing…")); });
    connect(m_find, &FindBar::queryChanged, this, &ExhibitView::search);
    connect(m_find, &FindBar::dismissed, this, &ExhibitView::focusContent);
    connect(m_find, &FindBar::matchChosen, this, [this](int index) { m_diff->mark(m_matches.value(index)); });
    connect(m_diff, &DiffView::seen, this, &ExhibitView::seen);
    connect(m_diff, &DiffView::hunkChanged, this, [this](int current, int count) {
        m_position->setText(count > 1 ? tr("Hunk %1 of %2 · J / K").arg(current).arg(count) : QString());
    });
    connect(m_encoding, &EncodingChip::chosen, this, [this](const QByteArray &encoding, bool wholeProject) {
        emit encodingCorrected({.path = m_correctablePath, .encoding = encoding, .wholeProject = wholeProject});
    });
}

QWidget *ExhibitView::createHeader()
{
    auto *header = new Panel(&Theme::base, Qt::BottomEdge);
    header->setFixedHeight(Size::Header);
    m_title->setObjectName("exhibitTitle");
    QFont strongCode = m_title->font();
    strongCode.setWeight(QFont::DemiBold);
    m_title->setFont(strongCode);
    m_title->setElide(Qt::ElideMiddle);
    m_position->setObjectName("position");
    m_position->setElide(Qt::ElideRight);
    m_facts->setSpacing(Space::Item);

    auto *row = new QHBoxLayout(header);
    row->setContentsMargins(Space::Group, 0, Space::Group, 1);
    row->setSpacing(Space::Item);
    row->addWidget(m_title);
    row->addWidget(m_encoding);
    row->addLayout(m_facts);
    row->addStretch(1);
    row->addWidget(m_position);
    m_header = row;
    return header;
}

void ExhibitView::addControl(QWidget *control)
{
    m_header->addWidget(control);
}

void ExhibitView::addEditor(QWidget *editor)
{
    m_middle->addWidget(editor, 1);
}

void ExhibitView::search()
{
    m_diff->setSought(m_find->query());
    const auto find = [diff = m_diff->diff(), query = m_find->query()](const std::stop_token &stop) {
        return diff ? findInDiff(*diff, query, stop) : QList<DiffPlace>();
    };
    m_search.start(this, find, [this](const QList<DiffPlace> &matches) {
        m_matches = matches;
        m_find->setMatches(static_cast<int>(matches.size()));
    });
}

void ExhibitView::setLoading()
{
    showHeading({});
    m_diff->clear();
    m_explanation->clear();
    m_explanationUnseen = false;
    m_slowTimer->start();
}

void ExhibitView::setExhibit(const Exhibit &exhibit, bool samePlace)
{
    m_slowTimer->stop();
    showHeading(exhibit);
    const bool hadFocus = m_body->currentWidget()->isAncestorOf(window()->focusWidget());
    if (exhibit.diff) {
        m_body->setCurrentWidget(m_diff);
        m_diff->setDiff(exhibit.diff, exhibit.sides, exhibit.language, samePlace);
    } else {
        m_body->setCurrentWidget(m_explanation);
        m_explanation->setText(exhibit.explanation);
        m_explanationUnseen = true;
        m_explanation->update();
    }
    if (hadFocus)
        focusContent();
    if (!m_find->isHidden())
        search();
}

void ExhibitView::offerNoCorrections()
{
    m_readOnly = true;
    m_encoding->setEnabled(false);
}

void ExhibitView::focusContent()
{
    m_body->currentWidget()->setFocus();
}

void ExhibitView::showHeading(const Exhibit &exhibit)
{
    m_title->setText(exhibit.title);
    m_correctablePath = exhibit.correctablePath;
    m_encoding->setEnabled(!m_readOnly && !m_correctablePath.isEmpty());
    m_encoding->setText(QString::fromLatin1(exhibit.encoding));
    m_encoding->setAccessibleDescription(m_encoding->text());
    m_encoding->setVisible(!exhibit.encoding.isEmpty());

    deleteWidgetsOf(*m_facts);
    for (const Exhibit::Fact &fact : exhibit.facts)
        m_facts->addWidget(new Chip(fact.text, fact.changes ? &Theme::warn : &Theme::muted), 0, Qt::AlignVCenter);

    deleteWidgetsOf(*m_notices);
    for (const QString &warning : exhibit.warnings)
        m_notices->addWidget(new NoticeLine(warning, true));
    for (const QString &remark : exhibit.remarks)
        m_notices->addWidget(new NoticeLine(remark, false));
}

bool ExhibitView::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Paint && std::exchange(m_explanationUnseen, false))
        emit seen();
    return QWidget::eventFilter(watched, event);
}

} // namespace gatehouse
