#include "ui/review/RuleMenu.h"

#include "models/Tr.h"
#include "ui/review/Wording.h"
#include "ui/widgets/Controls.h"

#include <QMenu>

namespace gatehouse {

void openRuleMenu(const QList<RuleOffer> &offers, QWidget &button,
                  const std::function<void(const RuleChoice &)> &choose)
{
    constexpr qsizetype LongestQuotedCommand = 80;
    QMenu *menu = controls::passingMenu("ruleMenu", button);
    for (const RuleScope scope : {RuleScope::Thread, RuleScope::Project}) {
        menu->addSeparator();
        for (qsizetype index = 0; index < offers.size(); ++index) {
            const Rule &first = offers[index].rules.first();
            const bool isLong = first.kind == Rule::Kind::ExactCommand && first.pattern.size() > LongestQuotedCommand;
            const QString what = isLong ? Tr::tr("exactly the command shown") : revealedLine(offers[index].describe());
            const QString text =
                scope == RuleScope::Thread ? Tr::tr("In this thread: %1") : Tr::tr("In this project: %1");
            menu->addAction(text.arg(what).replace(u'&', "&&"), &button,
                            [choose, index, scope] { choose({index, scope}); });
        }
    }
    const QSize size = menu->sizeHint();
    menu->popup(button.mapToGlobal(QPoint(button.width() - size.width(), -size.height() - Space::Tight)));
}

} // namespace gatehouse
