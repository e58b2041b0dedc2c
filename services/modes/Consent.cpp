#include "services/modes/Consent.h"

#include "services/base/Folders.h"
#include "services/base/Json.h"
#include "services/config/Config.h"
#include "services/config/PrivateFile.h"

namespace gatehouse {
namespace {

/// Raise it when YOLO comes to allow more than the acknowledgement said, and everyone is asked again.
constexpr qint64 YoloTerms = 1;

/// Not in config.toml, which people copy from one computer to the next.
QString acknowledgementFile()
{
    return stateFolder() + "/approval.json";
}

} // namespace

Result<bool> hasConsentedTo(Mode mode)
{
    if (mode == Mode::Auto)
        return loadConfig().map([](const Config &config) { return config.autoMode; });
    if (mode != Mode::Yolo)
        return true;
    const Json stored = parseJson(readSettingsFile(acknowledgementFile()).value_or(QByteArray()));
    return integerOf(stored, "yolo_terms_acknowledged") == YoloTerms;
}

Result<> saveConsentTo(Mode mode)
{
    if (mode == Mode::Auto)
        return saveSettings({{{"experimental", "auto_mode"}, true}});
    if (mode != Mode::Yolo)
        return {};
    return makePrivateFolder(stateFolder()).and_then([] {
        return writeSettingsFile(acknowledgementFile(), dumpJson({{"yolo_terms_acknowledged", YoloTerms}}) + '\n');
    });
}

} // namespace gatehouse
