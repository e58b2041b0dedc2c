#include "ui/goal/GraderSettings.h"

#include "ui/goal/GoalRequests.h"
#include "ui/goal/GoalSession.h"
#include "ui/goal/Parts.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Prompts.h"

#include <QBoxLayout>
#include <QMenu>

namespace gatehouse::goal {

GraderSettings::GraderSettings(GoalSession &session)
    : m_session(session),
      m_model(controls::button("graderModel", {}, Button::Kind::Flat)),
      m_limit(controls::button("iterationLimit", {}, Button::Kind::Flat))
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({Space::Item, Space::Tight, Space::Item, Space::Tight});
    row->setSpacing(0);
    row->addWidget(m_model);
    row->addStretch();
    row->addWidget(m_limit);
    for (Button *button : {m_model, m_limit}) {
        button->setFont(gatehouse::font(FontRole::Note));
        button->setDropsDown(true);
        auto *menu = new QMenu(button);
        menu->setObjectName(button->objectName() + "Items");
        connect(button, &Button::clicked, menu,
                [button, menu] { menu->popup(button->mapToGlobal(QPoint(0, -menu->sizeHint().height()))); });
    }
    createMenus();
}

void GraderSettings::createMenus()
{
    auto *models = m_model->findChild<QMenu *>();
    models->addAction(tr("Use the thread's model"), this,
                      [this] { m_session.configureGrader({{}, m_session.grader().maxIterations}); });
    models->addAction(tr("Choose another…"), &m_session, &GoalSession::graderPickerRequested);

    auto *limits = m_limit->findChild<QMenu *>();
    for (const int limit : {1, 3, 5, 10, 20})
        limits->addAction(tr("%n iteration(s)", nullptr, limit), this,
                          [this, limit] { setLimit(QString::number(limit)); });
    limits->addAction(tr("Another number…"), this, [this] {
        askForLine(*this, {tr("Iteration limit"), QString::number(m_session.grader().maxIterations), tr("Set")},
                   [this](const QString &limit) { setLimit(limit); });
    });
}

void GraderSettings::setLimit(const QString &limit)
{
    carryOut({GoalRequest::Verb::MaxIterations, limit}, m_session, [this](const Error &error) { emit failed(error); });
}

void GraderSettings::refresh()
{
    constexpr int WidestName = 130;
    const auto &[model, limit] = m_session.grader();
    const QString name = model.isEmpty() ? tr("thread's model") : model.sliced(model.indexOf(u':') + 1);
    m_model->setText(tr("Grader: %1").arg(m_model->fontMetrics().elidedText(name, Qt::ElideMiddle, WidestName)));
    m_model->setToolTip(plainToolTip(model));
    m_limit->setText(tr("Limit: %1").arg(limit));
    m_limit->setAccessibleName(tr("Iteration limit: %1").arg(limit));
}

} // namespace gatehouse::goal
