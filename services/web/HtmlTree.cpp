#include "services/web/HtmlTree.h"

#include <QRegularExpression>

namespace gatehouse {

Result<const GumboNode *> HtmlTree::parse(QString html)
{
    // Inside these, malformed markup can fail an assertion of gumbo's, which would end the program. Under other names
    // they are ordinary elements.
    static const QRegularExpression Fragile(R"(<(/?)(?=(?:svg|math|template|isindex|frameset)(?:[\s/>]|$)))",
                                            QRegularExpression::CaseInsensitiveOption);
    // In a drawing, or in XHTML, these may close themselves. Read as HTML they would take in the rest of the page.
    static const QRegularExpression SelfClosed(R"(<(?:title|style|script)(?=[\s/])[^<>]*+(?<=/)>)",
                                               QRegularExpression::CaseInsensitiveOption);
    m_source = html.remove(QChar::Null).remove(SelfClosed).replace(Fragile, R"(<\1x-)").toUtf8();
    if (const GumboOutput *output = runParser())
        return output->root;
    if (m_stop.stop_requested())
        return failure(Error::stopped());
    return failure(Error::TooLarge, "The page's HTML is too complex to be read within the limits of time and memory.");
}

// NOLINTBEGIN(cert-err52-cpp, modernize-avoid-setjmp-longjmp): gumbo cannot be told to stop, nor that memory has run
// out. Only its C frames are skipped, and all that they allocated is in m_memory.
const GumboOutput *HtmlTree::runParser()
{
    GumboOptions options = kGumboDefaultOptions;
    options.allocator = allocate;
    options.deallocator = [](void *, void *) {};
    options.userdata = this;
    options.max_errors = 0;
    if (setjmp(m_wayOut) != 0)
        return nullptr;
    return gumbo_parse_with_options(&options, m_source.constData(), static_cast<size_t>(m_source.size()));
}

void *HtmlTree::allocate(void *self, size_t size)
{
    static constexpr size_t MostMemory = size_t{192} << 20U;
    auto &tree = *static_cast<HtmlTree *>(self);
    tree.m_allocated += size + alignof(void *);
    if (tree.m_allocated > MostMemory || tree.m_stop.stop_requested() || tree.m_deadline.hasExpired())
        std::longjmp(tree.m_wayOut, 1);
    return tree.m_memory.allocate(std::max<size_t>(size, 1), alignof(void *));
}
// NOLINTEND(cert-err52-cpp, modernize-avoid-setjmp-longjmp)

} // namespace gatehouse
