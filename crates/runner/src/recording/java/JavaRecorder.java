import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.Field;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.Location;
import com.sun.jdi.Method;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.StringReference;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.ExceptionEvent;
import com.sun.jdi.event.LocatableEvent;
import com.sun.jdi.request.BreakpointRequest;
import com.sun.jdi.request.ClassPrepareRequest;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Runs a Java program under the debugger interface, and logs the state at each line of the learner's file.
 * Its arguments are the run's folder and the program's command.
 */
public final class JavaRecorder {
    private static final int POLL_MILLISECONDS = 100;
    private static final int CONNECT_MILLISECONDS = 10_000;

    private final VirtualMachine machine;
    private final StopLog log;
    private final Set<ReferenceType> ownTypes = new LinkedHashSet<>();
    private final Describer describer = new Describer(ownTypes);
    private final List<BreakpointRequest> breakpoints = new ArrayList<>();
    /** The places after which no object has changed by the next stop in the same call. */
    private final Set<Location> harmless = new HashSet<>();
    /** The places that only a new call reaches. */
    private final Set<Location> entrances = new HashSet<>();
    /** The learner's calls. Library frames may lie between them. */
    private final List<Call> calls = new ArrayList<>();
    private ThreadReference thread;
    private Set<Integer> skippedLines = Set.of();
    private String fault;

    private static final class Call {
        int frameCount;
        Location location;
        boolean isOver;
    }

    private JavaRecorder(VirtualMachine machine, StopLog log) {
        this.machine = machine;
        this.log = log;
    }

    public static void main(String[] words) throws Exception {
        Path folder = Path.of(words[0]);
        ListeningConnector connector = Bootstrap.virtualMachineManager().listeningConnectors().stream()
                .filter(one -> one.name().equals("com.sun.jdi.SocketListen")).findFirst().orElseThrow();
        var arguments = connector.defaultArguments();
        arguments.get("localAddress").setValue("127.0.0.1");
        arguments.get("timeout").setValue(String.valueOf(CONNECT_MILLISECONDS));
        String address = connector.startListening(arguments);
        String port = address.substring(address.lastIndexOf(':') + 1);

        List<String> command = new ArrayList<>(Arrays.asList(words).subList(1, words.length));
        command.add(1, "-agentlib:jdwp=transport=dt_socket,suspend=y,address=127.0.0.1:" + port);
        File output = folder.resolve(StopLog.OUTPUT).toFile();
        Process program = new ProcessBuilder(command).inheritIO().redirectOutput(output).start();
        try {
            VirtualMachine machine = connector.accept(arguments);
            connector.stopListening(arguments);
            new JavaRecorder(machine, new StopLog(folder)).record();
        } finally {
            program.destroyForcibly().waitFor();
        }
    }

    private void record() throws Exception {
        ClassPrepareRequest classes = machine.eventRequestManager().createClassPrepareRequest();
        List.of("java.*", "jdk.*", "sun.*").forEach(classes::addClassExclusionFilter);
        classes.enable();
        machine.eventRequestManager().createExceptionRequest(null, false, true).enable();
        try {
            while (!log.isFull()) {
                EventSet events = machine.eventQueue().remove(POLL_MILLISECONDS);
                if (events != null) {
                    for (Event event : events) {
                        handle(event);
                    }
                    events.resume();
                }
            }
        } catch (VMDisconnectedException ended) {
            log.end(fault);
        }
    }

    private void handle(Event event) throws Exception {
        if (event instanceof ClassPrepareEvent) {
            watch(((ClassPrepareEvent) event).referenceType());
        } else if (event instanceof BreakpointEvent) {
            stop((BreakpointEvent) event, event.request().getProperty("return") != null);
        } else if (event instanceof ExceptionEvent) {
            ObjectReference exception = ((ExceptionEvent) event).exception();
            Value message = Contents.field(exception, "detailMessage");
            fault = exception.referenceType().name().replace("java.lang.", "")
                    + (message == null ? "" : ": " + ((StringReference) message).value());
            if (ownTypes.contains(((ExceptionEvent) event).location().declaringType())) {
                stop((ExceptionEvent) event, true);
            }
        }
    }

    private void watch(ReferenceType type) {
        try {
            if (!type.sourceName().equals(System.getProperty("file"))) {
                return;
            }
            ownTypes.add(type);
            for (Method method : type.methods()) {
                if (!method.isAbstract() && !method.isNative() && !method.isBridge()) {
                    watch(new Bytecode(method));
                }
            }
        } catch (AbsentInformationException madeByTheMachine) {
            // Such as the class of a lambda, whose body is a method of the learner's class.
        }
    }

    private void watch(Bytecode code) {
        for (Location start : code.lineStarts()) {
            addBreakpoint(start);
            if (start.codeIndex() == 0 && !code.loopsToStart()) {
                entrances.add(start);
            }
            if (!code.mayWrite(start.lineNumber())) {
                harmless.add(start);
            }
        }
        code.returnsAfterWrites().forEach(end -> addBreakpoint(end).putProperty("return", true));
    }

    private BreakpointRequest addBreakpoint(Location location) {
        BreakpointRequest breakpoint = machine.eventRequestManager().createBreakpointRequest(location);
        breakpoint.enable();
        breakpoints.add(breakpoint);
        return breakpoint;
    }

    private void stop(LocatableEvent event, boolean isAfter) throws Exception {
        Location location = event.location();
        int depthBefore = calls.size();
        Call call = callOf(event);
        boolean isNew = call.location == null;
        if (!isNew && !isAfter && calls.size() == depthBefore && call.location.lineNumber() == location.lineNumber()) {
            return;
        }
        if (isNew || calls.size() != depthBefore || !harmless.contains(call.location) || !skippedLines.isEmpty()) {
            describer.forget();
        }
        call.location = location;
        call.isOver = isAfter;
        log.stop(calls.size() - (isNew ? 1 : 0), isNew ? nameOf(location.method()) : null, location.lineNumber(),
                isAfter, globals(), locals(thread.frame(0)));
        if (!skippedLines.equals(log.skippedLines)) {
            skippedLines = log.skippedLines;
            breakpoints.forEach(one -> one.setEnabled(!skippedLines.contains(one.location().lineNumber())));
        }
    }

    /** Brings the calls up to date, and returns the innermost. */
    private Call callOf(LocatableEvent event) throws Exception {
        if (!event.thread().equals(thread)) {
            thread = event.thread();
            calls.clear();
        }
        int frameCount = thread.frameCount();
        while (!calls.isEmpty() && calls.get(calls.size() - 1).frameCount >= frameCount) {
            Call last = calls.get(calls.size() - 1);
            boolean isOver = last.isOver || (event instanceof BreakpointEvent && hasStartedAgain(last, event.location()));
            if (last.frameCount == frameCount && !isOver) {
                return last;
            }
            calls.remove(calls.size() - 1);
        }
        Call call = new Call();
        call.frameCount = frameCount;
        calls.add(call);
        return call;
    }

    /** A line such as `f(a) + f(b)` makes two calls with no stop between them. */
    private boolean hasStartedAgain(Call call, Location now) {
        return !call.location.method().equals(now.method()) || entrances.contains(now);
    }

    private static String nameOf(Method method) {
        String type = method.declaringType().name().replaceAll(".*[.$]", "");
        if (method.isConstructor()) {
            return "new " + type;
        }
        return method.isStaticInitializer() ? type : method.name().replaceAll("\\$.*", "");
    }

    private Map<String, String> globals() {
        Map<String, String> variables = new LinkedHashMap<>();
        for (ReferenceType type : ownTypes) {
            List<Field> fields = new ArrayList<>(type.fields());
            fields.removeIf(field -> !field.isStatic() || field.isSynthetic());
            Map<Field, Value> values = fields.isEmpty() ? Map.of() : type.getValues(fields);
            fields.forEach(field -> add(variables, field.name(), values.get(field)));
        }
        return variables;
    }

    private Map<String, String> locals(StackFrame frame) {
        Map<String, String> variables = new LinkedHashMap<>();
        Method method = frame.location().method();
        List<Field> fields = Describer.instanceFields(method.declaringType());
        ObjectReference self = method.isStatic() || fields.isEmpty() ? null : frame.thisObject();
        if (self != null) {
            Map<Field, Value> values = self.getValues(fields);
            fields.forEach(field -> add(variables, "this." + field.name(), values.get(field)));
        }
        try {
            List<LocalVariable> visible = new ArrayList<>(frame.visibleVariables());
            visible.removeIf(variable -> variable.isArgument() && method.name().equals("main"));
            visible.sort(null);
            Map<LocalVariable, Value> values = visible.isEmpty() ? Map.of() : frame.getValues(visible);
            visible.forEach(variable -> add(variables, variable.name(), values.get(variable)));
        } catch (AbsentInformationException hasNoVariables) {
            // A static initialiser has no table of them.
        }
        return variables;
    }

    private void add(Map<String, String> variables, String name, Value value) {
        String described = describer.variable(value);
        if (described != null) {
            variables.put(name, described);
        }
    }
}
