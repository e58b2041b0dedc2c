// gatehouse-keychain read|write|delete ENTRY
//
// Gatehouse's way to the system keychain. It is a program of its own because QtKeychain brings some two dozen
// libraries, which would slow every start. The key travels on standard input and output; the reason for a failure on
// standard error.

#include <QCoreApplication>

#include <qt6keychain/keychain.h>

#include <iostream>
#include <iterator>
#include <memory>

namespace {

std::unique_ptr<QKeychain::Job> makeJob(const QString &verb)
{
    const QString service = "Gatehouse";
    if (verb == "read")
        return std::make_unique<QKeychain::ReadPasswordJob>(service);
    if (verb == "delete")
        return std::make_unique<QKeychain::DeletePasswordJob>(service);
    if (verb != "write")
        return nullptr;
    auto job = std::make_unique<QKeychain::WritePasswordJob>(service);
    job->setTextData(QString::fromStdString(std::string(std::istreambuf_iterator<char>(std::cin), {})));
    return job;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const std::unique_ptr<QKeychain::Job> job = arguments.size() == 3 ? makeJob(arguments.at(1)) : nullptr;
    if (!job) {
        std::cerr << "This program is a part of Gatehouse. To manage keys, use \"gatehouse auth\".\n";
        return 2;
    }
    job->setAutoDelete(false);
    job->setKey(arguments.at(2));
    QObject::connect(job.get(), &QKeychain::Job::finished, &application, &QCoreApplication::quit, Qt::QueuedConnection);
    job->start();
    QCoreApplication::exec();

    const bool wasGoneAlready = arguments.at(1) == "delete" && job->error() == QKeychain::EntryNotFound;
    if (job->error() != QKeychain::NoError && !wasGoneAlready) {
        std::cerr << job->errorString().simplified().toStdString() << '\n';
        return 1;
    }
    if (const auto *read = qobject_cast<const QKeychain::ReadPasswordJob *>(job.get()))
        std::cout << read->textData().toStdString();
    return 0;
}
