import type { Task } from '@/lib/store/plan';

export function isLeft(task: Task): boolean {
  return !task.dropped && task.completedAtMs === undefined;
}

export function hasBegun(task: Task): boolean {
  return (task.startedAtMs ?? task.completedAtMs) !== undefined;
}

export function tasksById({ tasks }: { tasks: Task[] }): Map<string, Task> {
  return new Map(tasks.map((task) => [task.id, task]));
}
