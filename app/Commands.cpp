#include "app/Commands.h"

#include "app/MainWindow.h"
#include "app/Workbench.h"
#include "model/report/HistoryReport.h"
#include "model/report/JsonReport.h"
#include "model/report/Report.h"
#include "model/review/AtomicWrite.h"
#include "widgets/common/Theme.h"
#include "widgets/report/Export.h"
#include "widgets/report/ReportCharts.h"

#include <QApplication>
#include <QBuffer>
#include <QJsonDocument>
#include <QSettings>

#include <future>

#ifdef Q_OS_WIN
#include <io.h>
#define isatty _isatty
#else
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <unistd.h>
#endif

namespace headroom {

namespace {

constexpr int Failed = 2;

void complain(const QString& text)
{
    QTextStream(stderr) << "headroom: " << asOneInertLine(text) << '\n';
}

// Neither Qt nor the standard library can tell a terminal from a file.
bool errorsGoToTerminal()
{
    return isatty(2) != 0;
}

LoadResult loadPaths(const QStringList& paths, const Call& call, LoadOptions options = {})
{
    options.aliasesSummaries = call.options.contains("anonymise");
    Progress progress;
    const QList<Input> inputs = Input::fromPaths(paths);
    for (const Input& input : inputs)
        protectInput(input.path);
    // Deferred only if no thread can start, which load() then reports.
    auto loading =
        std::async(std::launch::async | std::launch::deferred, [&] { return load(inputs, progress, options); });
    bool showedProgress = false;
    while (errorsGoToTerminal() && loading.wait_for(std::chrono::milliseconds(250)) == std::future_status::timeout) {
        QTextStream(stderr) << '\r' << Format::percent(std::min(1.0, ratio(progress.done, progress.total))) << ' ';
        showedProgress = true;
    }
    if (showedProgress)
        QTextStream(stderr) << "\r      \r";

    LoadResult result = loading.get();
    if (call.options.contains("anonymise"))
        result = withAliases(result);
    for (const Problem& problem : result.allProblems())
        complain(problem.describe());
    if (result.runs.isEmpty() && std::ranges::any_of(result.problems, &Problem::isForeignFile))
        complain(Problem::whereLogsAre());
    return result;
}

AnalysisPointer loadOne(const QStringList& paths, const Call& call)
{
    const LoadResult result = loadPaths(paths, call);
    if (result.runs.size() > 1)
        complain(Commands::tr("%1 holds several applications. Give the files of one.").arg(paths.join(u' ')));
    return result.runs.size() == 1 ? result.runs.first() : nullptr;
}

// Null without --compare, and nothing if what it names cannot be compared with.
std::optional<AnalysisPointer> loadCompared(const Call& call)
{
    if (!call.options.contains("compare"))
        return AnalysisPointer();
    const AnalysisPointer other = loadOne({call.options["compare"]}, call);
    return other ? std::optional(other) : std::nullopt;
}

int statusOfSaving(const QString& path, const QString& error)
{
    return error.isEmpty() ? 0 : Commands::refuse(Commands::tr("%1 was not saved: %2").arg(path, error));
}

QString jsonText(const QJsonObject& json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson());
}

std::optional<Theme::Mode> themeOf(const Call& call, Theme::Mode otherwise)
{
    const QHash<QString, Theme::Mode> modes = {
        {"light", Theme::Mode::Light}, {"dark", Theme::Mode::Dark}, {{}, otherwise}};
    const QString name = call.options.value("theme");
    if (!modes.contains(name))
        complain(Commands::tr("--theme takes light or dark."));
    return modes.contains(name) ? std::optional(modes[name]) : std::nullopt;
}

} // namespace

int Commands::print(const QString& text, int status)
{
    const QByteArray bytes = text.toUtf8();
    const bool written =
        std::fwrite(bytes.data(), 1, size_t(bytes.size()), stdout) == size_t(bytes.size()) && std::fflush(stdout) == 0;
    return written
               ? status
               : refuse(tr("The result could not be written: %1").arg(QString::fromLocal8Bit(std::strerror(errno))));
}

int Commands::refuse(const QString& why)
{
    complain(why);
    return Failed;
}

int Commands::window(const Call& call)
{
    // The logs load while the window is being built.
    Session session;
    session.setAliased(call.options.contains("anonymise"));
    if (!call.paths.isEmpty())
        session.open(Input::fromPaths(call.paths),
                     call.options.contains("compare") ? Input::fromPaths({call.options["compare"]}) : QList<Input>());
    const auto theme = themeOf(call, Theme::Mode(std::clamp(QSettings().value("theme").toInt(), 0, 2)));
    if (!theme)
        return Failed;
    Theme::instance().set(*theme, QSettings().value("textScale", 1).toDouble());
    MainWindow window(session);
    window.restoreLayout();
    window.show();
    return QApplication::exec();
}

int Commands::diagnose(const Call& call)
{
    if (call.paths.isEmpty())
        return refuse(tr("Give at least one PATH. See headroom --help."));
    const LoadResult result = loadPaths(call.paths, call);
    const int status =
        result.runs.isEmpty() ? Failed : int(result.runs.first()->diagnosis.verdict.boundary != Boundary::None);
    if (call.options.contains("json"))
        return print(jsonText(diagnosisJson(result)), status);
    if (result.runs.isEmpty())
        return status;
    return print(toText(result.runs.size() == 1
                            ? diagnosisDocument(*result.runs.first())
                            : Document{{Block::Kind::Table, {}, runTable(runsByUrgency(result.history()))}}),
                 status);
}

int Commands::history(const Call& call)
{
    if (call.paths.isEmpty())
        return refuse(tr("Give at least one PATH. See headroom --help."));
    if (call.options.contains("json") && call.options.contains("csv"))
        return refuse(tr("Give --json or --csv, not both."));
    const LoadResult result = loadPaths(call.paths, call, {.mostHeld = HeldInHistory});
    History history = result.history();
    if (const QString wanted = call.options.value("job"); call.options.contains("job")) {
        history.removeIf([&](const JobHistory& job) { return job.name.compare(wanted, Qt::CaseInsensitive) != 0; });
        if (history.isEmpty() && result.runCount() > 0)
            complain(tr("These logs hold no job named %1.").arg(wanted));
    }
    const int status = history.isEmpty() ? Failed : int(std::ranges::any_of(history, &JobHistory::needsAttention));
    if (call.options.contains("json"))
        return print(jsonText(historyJson(history, result.allProblems())), status);
    if (history.isEmpty())
        return status;
    return print(call.options.contains("csv") ? historyCsv(history) : toText(historyDocument(history)), status);
}

int Commands::compare(const Call& call)
{
    if (call.paths.size() != 2)
        return refuse(tr("Give two paths: BEFORE and AFTER."));
    const AnalysisPointer before = loadOne({call.paths[0]}, call);
    const AnalysisPointer after = loadOne({call.paths[1]}, call);
    if (!before || !after)
        return Failed;
    const Comparison comparison = headroom::compare(*before, *after);
    return print(call.options.contains("json") ? jsonText(comparisonJson(*before, *after, comparison))
                                               : toText(comparisonDocument(*before, *after, comparison)),
                 int(comparison.result != Comparison::Result::Cured));
}

int Commands::report(const Call& call)
{
    const QString out = call.options.value("out");
    if (call.paths.isEmpty() || !isExportFormat(out))
        return refuse(tr("Give a PATH, and --out with a name that ends in .html, .pdf, .md or .headroom."));
    const AnalysisPointer analysis = loadOne(call.paths, call);
    const auto other = loadCompared(call);
    if (!analysis || !other)
        return Failed;
    Theme::instance().set(Theme::Mode::Light, 1);
    NoteStore notes;
    QObject::connect(&notes, &NoteStore::failed, complain);
    notes.open(analysis->run, analysis->notes);
    ReportCharts charts(analysis);
    Background::waitForAll();
    return statusOfSaving(
        out, exportTo(out, *analysis, notes.notes(), charts.draw(), (*other ? *other : analysis->compared).get()));
}

int Commands::screenshot(const Call& call)
{
    const QString out = call.options.value("out");
    const QStringList sides = call.options.value("size", QStringLiteral("1440x900")).split(u'x');
    const QSize size(sides.first().toInt(), sides.value(1).toInt());
    const auto theme = themeOf(call, Theme::Mode::Light);
    if (!out.endsWith(u".png", Qt::CaseInsensitive))
        return refuse(tr("Give --out with a name that ends in .png."));
    if (sides.size() != 2 || size.boundedTo({8000, 8000}).expandedTo({960, 600}) != size)
        return refuse(tr("--size takes WIDTHxHEIGHT, from 960x600 to 8000x8000."));
    const LoadResult result = loadPaths(call.paths, call, {.mostHeld = HeldInHistory});
    const auto other = loadCompared(call);
    if (!theme || (result.runs.isEmpty() && !call.paths.isEmpty()) || !other)
        return Failed;

    Theme::instance().set(*theme, 1);
    Session session;
    MainWindow window(session);
    window.setAttribute(Qt::WA_DontShowOnScreen);
    window.setFixedSize(size);
    window.show();
    session.adopt(result);
    if (*other && session.current())
        session.setOther(*other);
    Background::waitForAll();
    if (call.options.contains("view") && session.current() && !window.workbench().showView(call.options["view"]))
        return refuse(tr("--view takes the name of a view. See headroom --help."));
    if ((call.options.contains("present") || call.options.contains("scene")) && session.current())
        window.present(call.options.value("scene").toInt() - 1);
    Background::waitForAll();
    QBuffer png;
    window.grab().save(&png, "PNG");
    return statusOfSaving(out, writeAtomically(out, png.data()));
}

} // namespace headroom
