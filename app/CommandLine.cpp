#include "app/CommandLine.h"

#include "app/Commands.h"
#include "app/Language.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>
#include <QSettings>

#include <span>

namespace headroom {

namespace {

struct Command {
    QStringView name;
    int (*run)(const Call&);
    bool draws;
    QStringList options;
};

const QList<Command> Subcommands = {
    {u"diagnose", Commands::diagnose, false, {"json", "anonymise"}},
    {u"history", Commands::history, false, {"json", "csv", "job", "anonymise"}},
    {u"compare", Commands::compare, false, {"json", "anonymise"}},
    {u"report", Commands::report, true, {"out", "compare", "anonymise"}},
    {u"screenshot",
     Commands::screenshot,
     true,
     {"out", "compare", "anonymise", "size", "theme", "present", "scene", "view"}},
};
const Command Window = {{}, Commands::window, true, {"compare", "anonymise", "theme"}};

QList<QCommandLineOption> allOptions()
{
    return {
        {"json", Commands::tr("Print JSON.")},
        {"csv", Commands::tr("Print the history's jobs as CSV.")},
        {"job", Commands::tr("The history of this job alone."), "NAME"},
        {"out", Commands::tr("The file to write."), "FILE"},
        {"compare", Commands::tr("The rerun, or the last good run, to compare with."), "PATH"},
        {"anonymise", Commands::tr("Replace hosts, users and paths with aliases.")},
        {"size", Commands::tr("The screenshot's size (1440x900)."), "WxH"},
        {"theme", Commands::tr("light or dark."), "THEME"},
        {"present", Commands::tr("Take the screenshot in presentation mode.")},
        {"scene", Commands::tr("The scene to present, from 1."), "N"},
        {"view",
         Commands::tr(
             "The view to take the screenshot of: failure, log, memory, stages, plan, stream, tasks, executors, cache, settings, timeline, histogram, container, checklist or sizing."),
         "NAME"},
        {"language", Commands::tr("en, de, es or zh_CN."), "CODE"},
        {{"h", "help"}, Commands::tr("Show this help.")},
        {{"v", "version"}, Commands::tr("Show the version.")},
    };
}

QString usage()
{
    QString text = Commands::tr("Finds out why an Apache Spark job ran out of memory.") + u"\n\n";
    const auto addRow = [&](const QString& left, const QString& right) {
        text += u"  " + left.leftJustified(40) + right + u'\n';
    };
    addRow("headroom [PATH...]", Commands::tr("Open the window."));
    addRow("headroom diagnose PATH...", Commands::tr("Print the verdict, evidence and fixes."));
    addRow("headroom history PATH...", Commands::tr("Group runs into jobs, and say when each will run out."));
    addRow("headroom compare BEFORE AFTER", Commands::tr("Say whether the rerun cured the failure."));
    addRow("headroom report PATH... --out FILE", Commands::tr("Write .html, .pdf, .md or a .headroom case file."));
    addRow("headroom screenshot PATH... --out FILE", Commands::tr("Save the window as a .png."));
    text += u'\n';
    for (const QCommandLineOption& option : allOptions())
        addRow(u"--" + option.names().last() + u' ' + option.valueName(), option.description());
    return text + u'\n' +
           Commands::tr(
               "PATH is a file, a folder, an archive, or - for standard input.\n"
               "diagnose exits with 0 for no memory failure, 1 for one found or suspected, and 2 if nothing could be read.") +
           u'\n';
}

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

} // namespace

int runCommandLine(int argc, char** argv)
{
    QCoreApplication::setOrganizationName(QStringLiteral("headroom"));
    QCoreApplication::setApplicationName(QStringLiteral("headroom"));
    QCoreApplication::setApplicationVersion(QStringLiteral(HEADROOM_VERSION));

    // Parsed twice: the subcommand decides which application to make, and only that decodes paths on every system.
    QCommandLineParser parser;
    parser.addOptions(allOptions());
    QStringList words;
    for (const char* word : std::span(argv, size_t(argc)))
        words += QString::fromLocal8Bit(word);
    const bool wellFormed = parser.parse(words);
    const auto found = std::ranges::find(Subcommands, parser.positionalArguments().value(0), &Command::name);
    const Command& command = found == Subcommands.end() ? Window : *found;
    const bool onlyAsks = parser.isSet("help") || parser.isSet("version") || !wellFormed;
    const bool lacksDisplay = &command == &Window && !hasDisplay();

    std::unique_ptr<QCoreApplication> application;
    if (command.draws && !onlyAsks && !lacksDisplay) {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
        if (&command != &Window) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
            // That platform warns of what it lacks, none of which a picture needs.
            QLoggingCategory::setFilterRules(QStringLiteral("*.warning=false"));
        }
#endif
        application = std::make_unique<QApplication>(argc, argv);
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }
    parser.parse(QCoreApplication::arguments());

    const QString stored = &command == &Window ? QSettings().value("language").toString() : QString();
    if (!useLanguage(parser.value("language")))
        return Commands::refuse(Commands::tr("--language takes en, de, es or zh_CN."));
    if (!parser.isSet("language") && !stored.isEmpty())
        useLanguage(stored);
    if (!wellFormed)
        return Commands::refuse(parser.errorText());
    if (onlyAsks)
        return Commands::print(
            parser.isSet("help") ? usage() : QString(u"headroom " + QCoreApplication::applicationVersion() + u'\n'), 0);
    Call call{parser.positionalArguments().mid(&command == &Window ? 0 : 1), {}};
    for (const QString& name : parser.optionNames()) {
        if (name != u"language" && !command.options.contains(name))
            return Commands::refuse(Commands::tr("--%1 does not go with this command. See headroom --help.").arg(name));
        const bool takesValue = !parser.values(name).isEmpty();
        call.options[name] = takesValue ? parser.values(name).last() : QString();
    }
    if (lacksDisplay)
        return Commands::refuse(
            Commands::tr("There is no display to open the window on. \"headroom diagnose PATH\" needs none."));
    return command.run(call);
}

} // namespace headroom
