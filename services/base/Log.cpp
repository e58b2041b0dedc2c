#include "services/base/Log.h"

#include "services/base/Folders.h"
#include "services/base/Masking.h"
#include "services/text/Invisible.h"

#include <QFile>

#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

#include <fcntl.h>
#include <sys/stat.h>

namespace gatehouse {
namespace {

constexpr std::size_t LogFileBytes = std::size_t{5} << 20U;
constexpr std::size_t RotatedLogFiles = 3;
constexpr const char *LoggerName = "gatehouse";

void writeLog(spdlog::level::level_enum level, const QString &message)
{
    const std::shared_ptr<spdlog::logger> logger = spdlog::get(LoggerName);
    if (!logger || !logger->should_log(level))
        return;
    // One line each and no escapes, so that a server's text cannot forge an entry or work a terminal.
    const QString line = revealInvisible(redactSecrets(message).replace('\n', "\\n").replace('\r', "\\r"));
    logger->log(level, spdlog::string_view_t(line.toStdString()));
}

void logQtMessage(QtMsgType type, const QMessageLogContext & /*context*/, const QString &message)
{
    // Qt says this of every reply that has trailers, as all of gRPC's have. Nothing is cached.
    if (message.contains("caching was enabled after") || message.startsWith("setCachingEnabled"))
        return;
    writeLog(type == QtDebugMsg ? spdlog::level::debug : spdlog::level::warn, "Qt: " + message);
    if (type == QtFatalMsg)
        static_cast<void>(std::fputs(qPrintable(redactSecrets(message) + '\n'), stderr));
}

std::shared_ptr<spdlog::logger> openLogger()
{
    spdlog::file_event_handlers handlers;
    handlers.after_open = [](const spdlog::filename_t &, std::FILE *file) {
        ::fchmod(::fileno(file), S_IRUSR | S_IWUSR);
        ::fcntl(::fileno(file), F_SETFD, FD_CLOEXEC);
    };
    try {
        return std::make_shared<spdlog::logger>(LoggerName, std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
                                                                QFile::encodeName(logFile()).toStdString(),
                                                                LogFileBytes, RotatedLogFiles, false, handlers));
    } catch (const spdlog::spdlog_ex &) {
        return nullptr;
    }
}

} // namespace

void startLogging()
{
    spdlog::drop(LoggerName);
    const std::shared_ptr<spdlog::logger> logger = makePrivateFolder(stateFolder()) ? openLogger() : nullptr;
    if (!logger)
        return;
    const bool verbose = qEnvironmentVariable("GATEHOUSE_LOG_LEVEL").compare("debug", Qt::CaseInsensitive) == 0;
    logger->set_level(verbose ? spdlog::level::debug : spdlog::level::info);
    logger->set_pattern("%Y-%m-%d %H:%M:%S.%e %P %l %v");
    logger->flush_on(spdlog::level::debug);
    spdlog::register_logger(logger);
    qInstallMessageHandler(logQtMessage);
}

QString logFile()
{
    return stateFolder() + "/gatehouse.log";
}

void logDebug(const QString &message)
{
    writeLog(spdlog::level::debug, message);
}

void logInfo(const QString &message)
{
    writeLog(spdlog::level::info, message);
}

void logWarning(const QString &message)
{
    writeLog(spdlog::level::warn, message);
}

} // namespace gatehouse
