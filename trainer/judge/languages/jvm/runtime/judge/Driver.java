package judge;

import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;

/** Calls a solution on one case, in the way that its signature asks for. */
interface Driver {
    void drive(Input input, Answer answer, Clock clock) throws ReflectiveOperationException;

    final class Function implements Driver {
        private final Call method;
        private final Call constructor;

        Function(Class<?> owner, String line) throws Call.Missing {
            method = Call.find(owner, line);
            boolean isStatic = Modifier.isStatic(method.target.getModifiers());
            constructor = isStatic ? null : Call.find(owner, Call.CONSTRUCTOR + " void");
        }

        @Override
        public void drive(Input input, Answer answer, Clock clock) throws ReflectiveOperationException {
            Object[] values = method.take(input);
            clock.start();
            Object receiver = constructor == null ? null : constructor.invoke(null, new Object[0]);
            Object result = method.invoke(receiver, values);
            clock.stop();
            method.putAnswer(result, values, answer);
        }
    }

    final class Design implements Driver {
        private final Map<String, Call> calls = new HashMap<>();

        Design(Class<?> owner, String[] lines) throws Call.Missing {
            for (String line : lines) calls.put(line.split(" ")[0], Call.find(owner, line));
        }

        @Override
        public void drive(Input input, Answer answer, Clock clock) throws ReflectiveOperationException {
            input.takeLength();
            Call[] sequence = new Call[input.takeLength()];
            for (int i = 0; i < sequence.length; i++) sequence[i] = calls.get(input.takeString());
            sequence[0] = calls.get(Call.CONSTRUCTOR);
            Object[][] values = new Object[input.takeLength()][];
            for (int i = 0; i < sequence.length; i++) values[i] = sequence[i].take(input);
            Answer.Items items = answer.new Items();
            Object receiver = null;
            clock.start();
            for (int i = 0; i < sequence.length; i++) {
                Object result = sequence[i].invoke(receiver, values[i]);
                if (i == 0) receiver = result;
                if (items.add()) sequence[i].putResult(result, answer);
            }
            clock.stop();
        }
    }
}
