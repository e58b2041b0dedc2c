#include "ui/modes/ModeControl.h"

#include "models/modes/ModeWording.h"
#include "services/agent/ThreadController.h"
#include "ui/composer/Commands.h"
#include "ui/modes/ModeSwitcher.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/SegmentedControl.h"

#include <QHBoxLayout>
#include <QMenu>

namespace gatehouse {
namespace {

/// A mode's segment has its place in this list.
constexpr std::array WindowModes{Mode::Manual, Mode::Auto, Mode::Yolo};

int segmentOf(Mode mode)
{
    return static_cast<int>(std::ranges::find(WindowModes, mode) - WindowModes.begin());
}

} // namespace

ModeControl::ModeControl(ModeSwitcher &switcher)
    : m_switcher(switcher),
      m_segments(new SegmentedControl({modeTitle(Mode::Manual), modeTitle(Mode::Auto), modeTitle(Mode::Yolo)}))
{
    m_segments->setObjectName(QStringLiteral("mode"));
    m_segments->setSegmentColor(segmentOf(Mode::Auto), &Theme::accent);
    m_segments->setSegmentColor(segmentOf(Mode::Yolo), &Theme::bad);
    m_segments->segment(segmentOf(Mode::Manual))->setObjectName(QStringLiteral("modeManual"));
    m_segments->segment(segmentOf(Mode::Auto))->setObjectName(QStringLiteral("modeAuto"));
    m_segments->segment(segmentOf(Mode::Yolo))->setObjectName(QStringLiteral("modeYolo"));

    Button *more = Button::withIcon(QStringLiteral("more"), tr("Approval modes"));
    more->setObjectName(QStringLiteral("modeButton"));
    auto *menu = new QMenu(more);
    menu->setObjectName(QStringLiteral("modeMenu"));
    menu->setAccessibleName(more->accessibleName());
    connect(more, &Button::clicked, menu, [this, more, menu] {
        fillMenu(*menu);
        menu->popup(more->mapToGlobal(QPoint(0, -menu->sizeHint().height() - Space::Tight)));
    });

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_segments);
    row->addWidget(more);

    connect(m_segments, &SegmentedControl::currentChanged, this, [this](int index) {
        refresh();
        m_switcher.request(WindowModes.at(static_cast<std::size_t>(index)));
    });
    connect(&switcher.controller(), &ThreadController::modeChanged, this, &ModeControl::refresh);
    connect(&switcher.controller(), &ThreadController::infoChanged, this, &ModeControl::refresh);
    refresh();
}

void ModeControl::fillMenu(QMenu &menu)
{
    const ThreadController &controller = m_switcher.controller();
    const auto addMode = [&](Mode mode, const QString &label) {
        QAction *action = menu.addAction(label, this, [this, mode] { m_switcher.request(mode); });
        action->setCheckable(true);
        action->setChecked(controller.mode() == mode);
        action->setEnabled(mode != Mode::Auto || !controller.isSandboxed());
    };
    menu.clear();
    addMode(Mode::Manual, tr("Manual: you review each action"));
    addMode(Mode::Auto, controller.isSandboxed() ? tr("Auto: not in a sandbox") : tr("Auto: a classifier reviews"));
    addMode(Mode::Yolo, tr("YOLO: nobody reviews…"));
    menu.addSeparator();
    menu.addAction(tr("Choose Auto's classifier…"), this, [this] { m_switcher.runAutoCommand("model"); });
}

void ModeControl::refresh()
{
    const ThreadController &controller = m_switcher.controller();
    const Mode mode = controller.mode();
    const QSignalBlocker unasked(m_segments);
    m_segments->setCurrentIndex(segmentOf(mode));
    m_segments->setAccessibleName(tr("Approval mode: %1").arg(modeTitle(mode)));
    // It is a label only: no click and no arrow key leads into YOLO.
    m_segments->segment(segmentOf(Mode::Yolo))->setVisible(mode == Mode::Yolo);

    const QString keys = windowCommand(CommandId::ToggleMode).keyHint();
    for (const Mode each : WindowModes) {
        const bool barred = each == Mode::Auto && controller.isSandboxed();
        const QString meaning = barred ? tr("Auto is not available in a sandbox.") : describePromise(each);
        m_segments->segment(segmentOf(each))
            ->setToolTip(plainToolTip(each == Mode::Yolo || barred ? meaning : tr("%1 (%2)").arg(meaning, keys)));
    }
}

} // namespace gatehouse
